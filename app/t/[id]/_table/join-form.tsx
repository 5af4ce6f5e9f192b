import Link from "next/link";
import type { ReactNode } from "react";
import { Form } from "@/app/_ui/form";
import { PersonFields } from "@/app/_ui/person-fields";
import { at } from "@/engine/lists";
import { listed } from "@/engine/words";
import { paths } from "@/lib/links";
import { greetAction, joinAction } from "../actions";
import { catchUp } from "./listen";
import type { TableProps } from "./table-props";

export function JoinForm({
  table,
  place,
  show,
  knownAddress,
}: TableProps & { knownAddress: string | null }): ReactNode {
  return (
    <Form
      className="postcard space-y-4"
      button="Sit down"
      submit={(newcomer, key) =>
        greetAction()
          .then(() => joinAction(place, key, newcomer))
          .catch((error: unknown) => {
            // The answer may be lost and the seat hers.
            void catchUp(table.id, show);
            throw error;
          })
      }
      onDone={show}
    >
      <h1>
        <bdi>{at(table.players, 0).name}</bdi> invites you to play {table.title}
      </h1>
      <p>
        It is played by post: take a turn whenever it suits you, today or next week. You need no account, and
        only you see your cards.
      </p>
      <p className="text-sm text-faded">
        {table.summary}{" "}
        <Link className="link" href={`${paths.table(table.id)}/rules`} target="_blank" prefetch={false}>
          How to play
        </Link>
      </p>
      {table.seats > 2 && (
        <p className="text-sm">
          {listed(table.players.map(({ name }) => name))} {table.players.length > 1 ? "have" : "has"} sat
          down, at a table for {table.seats}.
        </p>
      )}
      <PersonFields email={knownAddress ?? undefined} mailIsOn={table.mailIsOn} />
    </Form>
  );
}
