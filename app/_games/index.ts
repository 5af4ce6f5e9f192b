import { bartokUi } from "./bartok/ui";
import { draftUi } from "./draft/ui";
import type { GameUi } from "./game-ui";
import { lostCitiesUi } from "./lost-cities/ui";

export const GAME_UIS = { "lost-cities": lostCitiesUi, draft: draftUi, bartok: bartokUi };

/** A table's options and view arrive untyped. They always belong to the game that it names, so the cast is safe. */
export function gameUi(id: string): GameUi<unknown, unknown> {
  return GAME_UIS[id as keyof typeof GAME_UIS] as GameUi<unknown, unknown>;
}
