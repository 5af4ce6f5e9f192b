"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { paths } from "@/lib/links";
import { GAME_UIS, gameUi } from "../_games";
import { Field, Select } from "../_ui/fields";
import { Form, type Fields } from "../_ui/form";
import { PersonFields } from "../_ui/person-fields";
import { createAction } from "./actions";
import type { LastChoice } from "./last-choice";

const STARTERS = [
  ["", "By lot"],
  [0, "Me"],
  [1, "My friend"],
] as const;

export function NewTableForm({ last, mailIsOn }: { last: LastChoice; mailIsOn: boolean }): ReactNode {
  const router = useRouter();
  const game = Object.keys(GAME_UIS)[0] ?? "";
  const { title, Setup, readSetup } = gameUi(game);

  const submit = ({ email, invite, ...choice }: Fields, key: string): ReturnType<typeof createAction> => {
    const starter = choice.starter ? Number(choice.starter) : null;
    const order = { game, name: choice.name, email, invite: [invite ?? ""], starter, ...readSetup(choice) };
    return createAction(key, order, choice);
  };

  return (
    <Form
      className="postcard space-y-4"
      button="Open a table"
      submit={submit}
      onDone={(id) => router.push(paths.table(id))}
    >
      <h2 className="text-xl">Play {title} with a friend</h2>
      <PersonFields name={last.name} mailIsOn={mailIsOn} />
      <Setup last={last}>
        <Select label="Who starts" name="starter" choices={STARTERS} defaultValue={last.starter} />
        {mailIsOn && (
          <div className="col-span-2">
            <Field
              label="Your friend’s email"
              optional
              name="invite"
              inputMode="email"
              autoComplete="off"
              hint="We mail them one invitation. You get a link to send in any case."
            />
          </div>
        )}
      </Setup>
    </Form>
  );
}
