import type { GAME_UIS } from ".";
import { forms as bartok } from "./bartok/forms";
import { forms as draft } from "./draft/forms";
import type { GameForms } from "./game-ui";
import { forms as lostCities } from "./lost-cities/forms";

// These are kept out of GAME_UIS, so that they add nothing to the browser's script.
const GAME_FORMS = { "lost-cities": lostCities, draft, bartok } satisfies Record<
  keyof typeof GAME_UIS,
  unknown
>;

/** For the id of a game that exists. Options arrive untyped, but always belong to that game, so the cast is safe. */
export function gameForms(id: string): GameForms<unknown> {
  return GAME_FORMS[id as keyof typeof GAME_UIS] as GameForms<unknown>;
}
