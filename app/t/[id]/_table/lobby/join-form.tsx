import Link from "next/link";
import type { ReactNode } from "react";
import { Fan } from "@/app/_cards/fan";
import type { Introduction } from "@/app/_games/game-ui";
import { Form } from "@/app/_ui/forms/form";
import { PersonFields } from "@/app/_ui/forms/person-fields";
import { ByPost } from "@/app/_ui/notes/by-post";
import { at } from "@/engine/lists";
import { listed } from "@/engine/words";
import { paths } from "@/lib/model/paths";
import { guestCookieAction, joinAction } from "../../actions";
import { catchUp } from "../live/listen";
import type { TableProps } from "../table-props";

export function JoinForm({
  table,
  show,
  knownAddress,
  introduction,
}: TableProps & { knownAddress: string | null; introduction: Introduction }): ReactNode {
  return (
    <Form
      className="postcard space-y-3"
      button="Sit down"
      submit={(newcomer, key) =>
        guestCookieAction()
          .then(() => joinAction(table.id, key, newcomer))
          .catch((error: unknown) => {
            // The seat may have been taken although the answer was lost, so look at the table again.
            void catchUp(table.id, show);
            throw error;
          })
      }
      onDone={show}
    >
      <div className="cloth overflow-hidden pt-4 pb-1">
        <Fan cards={introduction.cards} className="[--card:3.75rem] sm:[--card:5.5rem]" />
      </div>
      <h1>
        <bdi>{at(table.players, 0).name}</bdi> invites you to play {table.title}
      </h1>
      <p className="leading-snug">
        {introduction.aim}{" "}
        <Link className="link" href={`${paths.table(table.id)}/rules`} target="_blank" prefetch={false}>
          How to play
        </Link>
      </p>
      <ByPost
        first="It is played by post. Give a name, and sit down: you need no account."
        mailIsOn={table.mailIsOn}
      />
      <p className="text-sm text-faded">{table.summary}</p>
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
