import type { Seat } from "../../game";
import type { Position } from "./position";
import { forecast, policy } from "./trained";
import { chanceOf } from "./worth";

/** How a playout ended for one seat. */
export interface Ending {
  margin: number;
  chance: number;
  /** The half-turns that it took: the measure of work. */
  work: number;
}

/** With this many cards left or fewer, a playout runs to the end of the round. */
const ENDGAME = 10;

/** How many turns to play out from a position. */
export function horizonOf({ deckSize }: Position, turns: number): number {
  return deckSize <= ENDGAME ? Infinity : turns;
}

/**
 * Plays `turns` turns by the policy, each seat from its own view, and then forecasts the rest. It mutates the
 * position.
 */
export function playOut(position: Position, seat: Seat, turns: number, ending: Ending): Ending {
  let work = 0;
  for (; position.deckSize > 0 && (work < 2 * turns || position.isMidTurn()); work++) {
    position.apply(policy.rate(position).best());
  }
  if (position.deckSize === 0) {
    ending.margin = position.score(seat) - position.score(1 - seat);
    ending.chance = chanceOf(ending.margin, 0);
  } else {
    const { lead, variance } = forecast.predict(position);
    ending.margin = seat === position.mover ? lead : -lead;
    ending.chance = chanceOf(ending.margin, variance);
  }
  ending.work = work + 1;
  return ending;
}
