import type { Level } from "./computer";
import type { Move } from "./game";
import { seededRandom } from "./random";
import { allow, refuse, type Ruling } from "./ruling";
import { positionOf } from "./verify";

/** The computer's move for the first seat to act in a record. The same view and seed give the same move. */
export function suggest(record: unknown, level: Level, seed: string): Ruling<Move> {
  const position = positionOf(record);
  if (!position.ok)
    return refuse(
      position.at === null ? position.error : `At move ${position.at} (from 0): ${position.error}`,
    );
  const { game, state } = position;
  const [seat] = game.toAct(state);
  if (seat === undefined) return refuse("The round is over, so nobody is to act.");
  const view = game.view(state, seat);
  // The view is mixed into the seed, or one seed would give the same random numbers on every turn.
  return allow(game.computer.move(view, level, seededRandom(seed + JSON.stringify(view))));
}
