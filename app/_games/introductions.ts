import { introduction as bartok } from "./bartok/introduction";
import { introduction as draft } from "./draft/introduction";
import type { Introduction } from "./game-ui";
import type { GAME_UIS } from ".";
import { introduction as lostCities } from "./lost-cities/introduction";

// These are kept out of GAME_UIS, so that the server can send a page one game's text as data, with no script.
const INTRODUCTIONS: Record<keyof typeof GAME_UIS, Introduction> = {
  "lost-cities": lostCities,
  draft,
  bartok,
};

export function introductionTo(game: string): Introduction {
  return INTRODUCTIONS[game as keyof typeof GAME_UIS];
}
