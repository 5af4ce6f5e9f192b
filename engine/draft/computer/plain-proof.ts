import type { Seat } from "../../game";
import { areTwins, follows, type CardId, type RuleLookup } from "../../house-rules/computer/lookup";
import type { Circle } from "../../house-rules/effects";
import { range, updated, without } from "../../lists";
import {
  circleAfter,
  dropOut,
  handSize,
  mayHold,
  remembered,
  type Budget,
  type Knowledge,
} from "./knowledge";
import type { CardGroup } from "./groups";

/**
 * A quicker, more pessimistic proof. It lets each rival play any card that it might hold, even repeatedly, or drop
 * out at will. That leaves few positions, so it can prove a clear win where the exact proof has too many to search.
 */
export function plainProver(
  lookup: RuleLookup,
  seat: Seat,
  root: readonly CardGroup[],
  budget: Budget,
): (known: Knowledge) => boolean {
  const memo = new Map<number, boolean>();
  const own = mayHold(root, seat);

  function lay(hand: CardId[], sizes: number[], card: CardId, circle: Circle, laid: number): boolean {
    const { mover } = circle;
    if (sizes[mover] === 1) return mover === seat;
    const rest = mover === seat ? without(hand, card) : hand;
    const fewer = updated(sizes, mover, (size) => size - 1);
    const stop = wins(rest, fewer, card, circleAfter(lookup, circle, card));
    if (stop === (mover === seat) || !lookup.sets || laid === 4) return stop;
    const twins = (mover === seat ? rest : mayHold(root, mover)).filter((twin) =>
      areTwins(lookup, card, twin),
    );
    const goOn = (twin: CardId): boolean => lay(rest, fewer, twin, circle, laid + 1);
    return mover === seat ? twins.some(goOn) : twins.every(goOn);
  }

  function wins(hand: CardId[], sizes: number[], top: CardId, circle: Circle): boolean {
    const { mover, out, players, direction } = circle;
    if (out.length === players - 1) return mover === seat;
    const held = hand.reduce((bits, card) => bits | (1 << own.indexOf(card)), 0);
    const counts = sizes.reduce((key, size, other) => key * 6 + (out.includes(other) ? 0 : size), 0);
    const key = (counts << 15) | (held << 10) | (top << 4) | (mover << 2) | (direction + 1);
    return remembered(memo, key, budget, () => {
      const start = (card: CardId): boolean => lay(hand, sizes, card, circle, 1);
      if (mover === seat) return hand.some((card) => follows(lookup, top, card) && start(card));
      return (
        mayHold(root, mover).every((card) => !follows(lookup, top, card) || start(card)) &&
        wins(hand, sizes, top, dropOut(circle))
      );
    });
  }

  return ({ groups, top, circle }) => {
    const sizes = range(circle.players).map((other) => handSize(groups, other));
    return wins(mayHold(groups, seat), sizes, top, circle);
  };
}
