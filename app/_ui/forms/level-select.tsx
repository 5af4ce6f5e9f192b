import type { ComponentProps, ReactNode } from "react";
import { LEVELS } from "@/engine/computer";
import { capitalize } from "@/engine/words";

export function LevelSelect(select: ComponentProps<"select">): ReactNode {
  return (
    <select aria-label="The computer’s level" className="input w-fit shrink-0 px-2" {...select}>
      {LEVELS.map((level) => (
        <option key={level} value={level}>
          {capitalize(level)}
        </option>
      ))}
    </select>
  );
}
