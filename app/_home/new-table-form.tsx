"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { CLOCKS } from "@/lib/model/limits";
import { paths } from "@/lib/model/paths";
import type { FriendAt } from "@/lib/model/people/friends";
import { GAME_UIS, gameUi } from "../_games";
import { Problem } from "../_ui/actions/problem";
import { EmailField } from "../_ui/forms/email-field";
import { Select } from "../_ui/forms/fields";
import { fieldsOf, Form, type Fields } from "../_ui/forms/form";
import { PersonFields, type Known } from "../_ui/forms/person-fields";
import { Fetched } from "../_ui/layout/fetched";
import { createAction } from "./actions";
import type { LastChoice } from "./last-choice";
import type { SharedSetup } from "./shared-setup";

const GAMES = Object.keys(GAME_UIS);
const STARTERS = [
  ["", "By lot"],
  [0, "Me"],
  [1, "The first to join"],
] as const;

const TIMES = [["", "No limit"], ...CLOCKS.map((days) => [days, `${days} days`] as const)] as const;

interface Props {
  last: LastChoice;
  shared: SharedSetup | null;
  /** Someone to seat at once. */
  friend: (FriendAt & { name: string }) | null;
  known: Known;
  mailIsOn: boolean;
}

function GamePicker({
  friend,
  game,
  onPick,
}: {
  friend: string;
  game: string;
  onPick(game: string, form: HTMLFormElement | null): void;
}): ReactNode {
  return (
    <fieldset>
      <legend className="mb-2 font-display text-xl">
        Play with <bdi>{friend}</bdi>
      </legend>
      <div className="grid grid-cols-3 gap-1.5">
        {GAMES.map((id) => (
          <label
            key={id}
            className="relative grid min-h-11 place-items-center rounded-lg border-2 border-rule text-center font-display leading-tight has-checked:border-post has-checked:bg-post has-checked:text-on-post has-focus-visible:outline-3 has-focus-visible:outline-offset-2 has-focus-visible:outline-post"
          >
            <input
              type="radio"
              name="game"
              value={id}
              checked={id === game}
              className="absolute size-full cursor-pointer opacity-0"
              onChange={({ target }) => onPick(id, target.form)}
            />
            {gameUi(id).title}
          </label>
        ))}
      </div>
      <p className="mt-1.5 text-sm text-faded">{gameUi(game).pitch}</p>
    </fieldset>
  );
}

export function NewTableForm({ last, shared, friend, known, mailIsOn }: Props): ReactNode {
  const router = useRouter();
  const [game, setGame] = useState(shared?.game ?? GAMES.find((id) => id === last.game) ?? "lost-cities");
  const { Setup, readSetup } = gameUi(game);
  // Each game brings fields of its own, which start from what was filled in for the one before.
  const [filled, setFilled] = useState(last);
  const pick = (picked: string, form: HTMLFormElement | null): void => {
    setGame(picked);
    if (form) setFilled({ ...filled, ...fieldsOf(form) });
  };

  const submit = (
    { email, invite = "", ...fields }: Fields,
    key: string,
  ): ReturnType<typeof createAction> => {
    const starter = fields.starter ? Number(fields.starter) : null;
    const order = {
      game,
      name: fields.name,
      email,
      invite: [invite],
      starter,
      clock: Number(fields.clock) || null,
      friend,
      ...readSetup(fields),
    };
    const remembered = Object.entries(fields).filter(([name]) => !name.startsWith("once."));
    return createAction(key, order, Object.fromEntries(remembered));
  };

  return (
    <Form
      className="postcard space-y-4"
      button="Open a table"
      submit={submit}
      onDone={(id) => router.push(paths.table(id))}
    >
      <GamePicker friend={friend?.name ?? "a friend"} game={game} onPick={pick} />
      <Problem>
        {shared?.options === null &&
          "The house rules in that link are damaged. Check that all of it was copied."}
      </Problem>
      <PersonFields {...known} mailIsOn={mailIsOn} />
      <Fetched key={game} what="the game’s options" className="h-56">
        <Setup last={filled} shared={shared?.game === game ? shared.options : null}>
          <Select label="Who starts" name="starter" choices={STARTERS} defaultValue={filled.starter} />
          <Select label="Time for a turn" name="clock" choices={TIMES} defaultValue={filled.clock} />
          {mailIsOn && (
            <div className="col-span-2">
              <EmailField
                label="Your friend’s email"
                optional
                name="invite"
                defaultValue={filled.invite}
                autoComplete="off"
                hint="We mail them one invitation. For several friends, put commas between. You get a link in any case."
              />
            </div>
          )}
        </Setup>
      </Fetched>
    </Form>
  );
}
