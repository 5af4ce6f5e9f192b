"use client";

import { useRouter } from "next/navigation";
import { useActionState, type ReactNode } from "react";
import { paths } from "@/lib/model/paths";
import { GAME_UIS } from "../_games";
import { Form } from "../_ui/forms/form";
import { LevelSelect } from "../_ui/forms/level-select";
import { createAction, createPlainly } from "./actions";
import type { LastChoice } from "./last-choice";

/** One tap to a game against the computer, by the rules that were last chosen for that game. */
export function PlayNow({ last, name = "Guest" }: { last: LastChoice; name?: string }): ReactNode {
  const router = useRouter();
  const plain = useActionState(createPlainly, null);
  return (
    <Form
      className="mx-auto w-full max-w-md space-y-2 rounded-lg bg-sheet p-3 shadow"
      button={Object.entries(GAME_UIS).map(([game, { title }]) => ({
        name: "game",
        value: game,
        words: title,
      }))}
      submit={createAction}
      plain={plain}
      onDone={(id) => router.push(paths.table(id))}
    >
      <input type="hidden" name="name" value={name} />
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="text-base">Play the computer now</h2>
        <LevelSelect name="level" defaultValue={last.level ?? "casual"} />
      </div>
    </Form>
  );
}
