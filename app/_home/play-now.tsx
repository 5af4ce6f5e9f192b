"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { paths } from "@/lib/model/paths";
import { GAME_UIS } from "../_games";
import { Form } from "../_ui/forms/form";
import { LevelSelect } from "../_ui/forms/level-select";
import { createAction } from "./actions";
import type { LastChoice } from "./last-choice";

/** One tap to a game against the computer. */
export function PlayNow({ last, name = "Guest" }: { last: LastChoice; name?: string }): ReactNode {
  const router = useRouter();
  return (
    <Form
      className="mx-auto w-full max-w-md space-y-2 rounded-lg bg-sheet p-3 shadow"
      button={Object.entries(GAME_UIS).map(([game, { title }]) => ({
        name: "game",
        value: game,
        words: title,
      }))}
      submit={({ game, level = "casual" }, key) =>
        createAction(key, { game, name, starter: 0, computers: [level] }, { level })
      }
      onDone={(id) => router.push(paths.table(id))}
    >
      <div className="flex items-center justify-between gap-2">
        <h2 className="text-base">Play the computer now</h2>
        <LevelSelect name="level" defaultValue={last.level ?? "casual"} />
      </div>
    </Form>
  );
}
