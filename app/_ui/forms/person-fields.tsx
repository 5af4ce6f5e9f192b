import type { ReactNode } from "react";
import { UNCONFIRMED_MAILS_PER_DAY } from "@/lib/model/limits";
import { Field } from "./fields";

export const MAIL_IS_OFF = "Mail is off on this site, so tell each other when you have moved.";

interface Props {
  name?: string;
  email?: string;
  mailIsOn: boolean;
}

export function PersonFields({ name, email, mailIsOn }: Props): ReactNode {
  return (
    <>
      <Field label="Your name" name="name" autoComplete="nickname" defaultValue={name} required />
      {mailIsOn ? (
        <Field
          label="Your email"
          optional
          name="email"
          inputMode="email"
          autoComplete="email"
          defaultValue={email}
          hint={`We mail you when it is your turn: ${UNCONFIRMED_MAILS_PER_DAY} times a day at most, until you make a move from a mail’s link. No other player sees it.`}
        />
      ) : (
        <p className="note">{MAIL_IS_OFF}</p>
      )}
    </>
  );
}
