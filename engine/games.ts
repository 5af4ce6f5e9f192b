import { bartok } from "./bartok/game";
import { draft } from "./draft/game";
import type { Game } from "./game";
import { lostCities } from "./lost-cities/game";

export const GAMES: readonly Game[] = [lostCities, draft, bartok];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
