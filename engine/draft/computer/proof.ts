import type { Seat } from "../../game";
import { areTwins, follows, type CardId, type RuleLookup } from "../../house-rules/computer/lookup";
import {
  circleAfter,
  dropOut,
  handSize,
  mayHold,
  remembered,
  type Budget,
  type Knowledge,
} from "./knowledge";
import { afterLaying, isConsistentWith } from "./groups";
import { plainProver } from "./plain-proof";

/** With this many hidden cards or fewer, the exact proof is fast enough without `plainProver`. */
const FEW_HIDDEN = 1;

function keyOf({ groups, exits, top, circle }: Knowledge): string {
  const codes = [top, circle.mover, circle.direction + 1];
  for (const { cards, locations } of groups)
    codes.push(locations.length, ...locations, cards.length, ...cards);
  for (const exit of exits) codes.push(exit.seat, exit.top);
  return String.fromCharCode(...codes);
}

/**
 * Whether one strategy wins for the seat, whatever the others hold and do. The search fixes a hidden card only when
 * it is played. So the seat's strategy cannot depend on hidden cards, while the rivals get the best that they could
 * hold.
 */
export function isForcedWin(lookup: RuleLookup, seat: Seat, root: Knowledge, budget: Budget): boolean {
  const memo = new Map<string, boolean>();
  const hidden = root.groups.flatMap(({ cards, locations }) =>
    cards.length > locations.length || new Set(locations).size > 1 ? locations : [],
  );
  const isPlainWin =
    hidden.length > FEW_HIDDEN ? plainProver(lookup, seat, root.groups, budget) : () => false;
  const isPossible = ({ groups, exits }: Knowledge): boolean =>
    groups.every((group) => isConsistentWith(lookup, group, exits));

  function layOneOf(known: Knowledge, fits: (card: CardId) => boolean): boolean {
    const cards = mayHold(known.groups, known.circle.mover).filter(fits);
    return known.circle.mover === seat
      ? cards.some((card) => lay(known, card))
      : cards.every((card) => lay(known, card));
  }

  function lay(before: Knowledge, card: CardId): boolean {
    const { circle, exits } = before;
    const isOwn = circle.mover === seat;
    const known = { groups: afterLaying(before.groups, circle.mover, card), exits, top: card, circle };
    if (!isPossible(known)) return true;
    if (handSize(known.groups, circle.mover) === 0) return isOwn;
    const stop = wins({ ...known, circle: circleAfter(lookup, circle, card) });
    return stop === isOwn || !lookup.sets ? stop : layOneOf(known, (twin) => areTwins(lookup, card, twin));
  }

  function wins(known: Knowledge): boolean {
    const { top, circle } = known;
    const { mover, out, players } = circle;
    if (out.length === players - 1) return mover === seat;
    if (isPlainWin(known)) return true;
    return remembered(memo, keyOf(known), budget, () => {
      const byPlaying = layOneOf(known, (card) => follows(lookup, top, card));
      if (mover === seat || !byPlaying || out.length === players - 2) return byPlaying;
      const stuck = { ...known, exits: [...known.exits, { seat: mover, top }], circle: dropOut(circle) };
      return !isPossible(stuck) || wins(stuck);
    });
  }

  return wins(root);
}
