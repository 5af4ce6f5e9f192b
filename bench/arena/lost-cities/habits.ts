import {
  DISCARD,
  DRAW,
  kindIn,
  PLAY,
  suitIn,
  valueIn,
  type Action,
} from "../../../engine/lost-cities/computer/action";
import {
  above,
  below,
  multiplierOf,
  playable,
  single,
  sizeOf,
  totalOf,
} from "../../../engine/lost-cities/computer/holding";
import type { Position } from "../../../engine/lost-cities/computer/position";
import { range, sum } from "../../../engine/lists";
import { legalActions } from "./legal";

/**
 * The settings of a rule-of-thumb player. Training never meets these players, so they test whether its results
 * generalize.
 */
export interface Habits {
  /** It opens an expedition that it expects to reach this sum. */
  opensAt: number;
  /**
   * `patience` is the penalty for skipping a card that it may yet draw, and `spite` for giving the opponent a point.
   */
  patience: number;
  spite: number;
  /** Whether it draws from piles to gain turns. */
  stalls: boolean;
}

export const RUSHER: Habits = { opensAt: 22, patience: 1.5, spite: 0.3, stalls: false };
export const HOARDER: Habits = { opensAt: 26, patience: 2.5, spite: 1.5, stalls: true };

function appeal(position: Position, action: Action, habits: Habits, spareTurns: number): number {
  if (action === DRAW) return 0;
  const { mover } = position;
  const [suit, value] = [suitIn(action), valueIn(action)];
  const mine = position.expedition(mover, suit);
  const theirs = position.expedition(1 - mover, suit);
  const held = playable(position.hand(mover, suit), mine);
  const hoped = playable(position.unseen(mover, suit), mine);
  const earliness = Math.min(1, position.laysLeft(mover) / 18);
  const expected = totalOf(mine) + totalOf(held) + 0.35 * earliness * totalOf(hoped);
  const isWanted = mine !== 0 || (expected >= habits.opensAt && spareTurns >= sizeOf(held));
  const isUseful = isWanted && playable(single(value), mine) !== 0;

  if (kindIn(action) === PLAY) {
    if (!isWanted || (value === 0 && expected < habits.opensAt + 3)) return -25 - value;
    if (spareTurns < 0) return (value * multiplierOf(mine)) / 5 - 3 * sizeOf(below(held, value)) + 10;
    return (
      3 - habits.patience * earliness * sizeOf(above(below(hoped, value), 0)) - 8 * sizeOf(below(held, value))
    );
  }
  if (kindIn(action) === DISCARD) {
    const gift =
      playable(single(value), theirs) === 0 ? 0 : (value || 5) * (theirs === 0 ? 0.3 : multiplierOf(theirs));
    const loss = isUseful
      ? 5 + (value || 5) * multiplierOf(mine)
      : mine === 0
        ? (earliness * (value || 4)) / 2
        : 0;
    return -loss - habits.spite * gift;
  }
  if (isUseful && spareTurns > 0 && (value > 0 || expected >= habits.opensAt + 3)) return 1 + value;
  return habits.stalls && spareTurns <= 0 && position.idleTurns < 2 ? 0.5 : -1;
}

export function habitualAction(position: Position, habits: Habits): Action {
  const { mover } = position;
  const waiting = range(position.suits).map((suit) => {
    const expedition = position.expedition(mover, suit);
    return expedition === 0 ? 0 : sizeOf(playable(position.hand(mover, suit), expedition));
  });
  const spareTurns = position.laysLeft(mover) - sum(waiting);
  const rate = (action: Action): number => appeal(position, action, habits, spareTurns);
  return legalActions(position).reduce((best, action) => (rate(action) > rate(best) ? action : best));
}
