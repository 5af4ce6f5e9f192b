import type { Card } from "../cards";
import { at, range } from "../lists";
import { mayFollow } from "./follow";
import { fits, FRENCH_DECK, type Filter, type FollowRule, type HouseRule } from "./rule";

export interface Pair {
  top: Card;
  card: Card;
}

/** A few from all through the list, so that they differ. */
function spread<T>(list: readonly T[], wanted: number): T[] {
  const taken = Math.min(wanted, list.length);
  return range(taken).map((index) => at(list, Math.floor(((index + 0.4) * list.length) / taken)));
}

/** Plays that the rule would newly allow or stop, and a near miss that it would leave alone. */
export function examplePairs(
  rules: readonly HouseRule[],
  rule: FollowRule,
): { changed: Pair[]; unchanged: Pair[] } {
  const isAllowing = rule.kind === "allow";
  const after = [...rules, rule];
  const open = FRENCH_DECK.flatMap((top) => FRENCH_DECK.map((card) => ({ top, card }))).filter(
    ({ top, card }) => top !== card && mayFollow(rules, top, card) !== isAllowing,
  );
  const changes = ({ top, card }: Pair): boolean => mayFollow(after, top, card) === isAllowing;
  const misses = open.filter((pair) => !changes(pair));
  const near = misses.filter(({ top, card }) => fits(top, rule.top) && (!rule.when || fits(card, rule.card)));
  return { changed: spread(open.filter(changes), 2), unchanged: spread(near.length > 0 ? near : misses, 1) };
}

/** Cards that would set a rule off. */
export function exampleCards(filter: Filter | undefined): Card[] {
  return spread(
    FRENCH_DECK.filter((card) => fits(card, filter)),
    5,
  );
}
