import { useState, type ReactNode } from "react";
import { awaitAnswer } from "@/app/_ui/actions/answer";
import { Field } from "@/app/_ui/forms/fields";
import { Form } from "@/app/_ui/forms/form";
import { addressAction } from "../../actions";
import { PrivateLinkButton } from "./private-link";
import type { TableProps } from "../table-props";

/** Asked once, after a first move, of a player who gave no address. */
export function AddressPrompt({ table, place, show }: TableProps): ReactNode {
  const [isDeclined, setDeclined] = useState(false);
  if (isDeclined) return null;

  async function decline(): Promise<void> {
    setDeclined(true);
    const answer = await awaitAnswer(addressAction(place, ""));
    if (answer.ok) show(answer.value);
  }
  const declineButton = (
    <button type="button" className="button-quiet" onClick={() => void decline()}>
      No, thanks
    </button>
  );

  return (
    <section className="postcard absolute inset-x-2 top-1 z-10 mx-auto max-w-md space-y-3 shadow-2xl">
      <h2>{table.mailIsOn ? "Shall we tell you when it is your turn?" : "Keep your seat safe"}</h2>
      {table.mailIsOn && (
        <Form
          className="space-y-2"
          button="Mail me"
          submit={({ email = "" }) => addressAction(place, email)}
          onDone={show}
          beside={declineButton}
        >
          <Field label="Your email" name="email" inputMode="email" autoComplete="email" />
        </Form>
      )}
      <p className="text-sm">
        Without mail, only this browser or your private link gets you back to your seat.
      </p>
      <PrivateLinkButton place={place} />
      {!table.mailIsOn && declineButton}
    </section>
  );
}
