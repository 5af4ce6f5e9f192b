import type { Seat } from "../../game";
import type { Position } from "./position";
import { forecast, policy } from "./trained";

/** How a playout ended for one seat. */
export interface Ending {
  margin: number;
  chance: number;
  /** The half-turns that it took: the measure of work. */
  work: number;
}

/** With this many cards left or fewer, a playout runs to the end of the round. */
const ENDGAME = 10;
/** A forecast costs about as much as this many half-turns. */
const FORECAST_WORK = 3;

/** The chance of winning with a forecast margin. The more cards are left, the further a forecast can be out. */
function chanceOf(margin: number, { deckSize, preset }: Position): number {
  const spread = (preset.drawFirst ? 5.5 : 3.8) * Math.sqrt(deckSize);
  return 1 / (1 + Math.exp(-margin / spread));
}

/** How many turns to play out from a position. */
export function horizonOf({ deckSize }: Position, turns: number): number {
  return deckSize <= ENDGAME ? Infinity : turns;
}

/** Plays on by the policy, each seat from what it knows, and then forecasts the rest. It changes the position. */
export function playOut(position: Position, seat: Seat, turns: number, ending: Ending): Ending {
  let work = 0;
  for (; position.deckSize > 0 && (work < 2 * turns || position.isMidTurn()); work++) {
    position.apply(policy.rate(position).best());
  }
  const isOver = position.deckSize === 0;
  ending.margin = isOver ? position.score(seat) - position.score(1 - seat) : forecast.margin(position, seat);
  ending.chance = isOver ? (1 + Math.sign(ending.margin)) / 2 : chanceOf(ending.margin, position);
  ending.work = work + FORECAST_WORK;
  return ending;
}
