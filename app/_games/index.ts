import { bartokUi } from "./bartok/ui";
import { draftUi } from "./draft/ui";
import type { GameUi } from "./game-ui";
import { lostCitiesUi } from "./lost-cities/ui";

export const GAME_UIS = { "lost-cities": lostCitiesUi, draft: draftUi, bartok: bartokUi };

/** A table names its game and carries that game's options and view, which types cannot follow over the wire. */
export function gameUi(id: string): GameUi<unknown, unknown> {
  return GAME_UIS[id as keyof typeof GAME_UIS] as GameUi<unknown, unknown>;
}
