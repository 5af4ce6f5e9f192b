import type { Seat } from "../../game";
import type { CardId, RuleLookup } from "../../house-rules/computer/lookup";
import { moveOn, passTurn, type Circle } from "../../house-rules/effects";
import type { Exit, CardGroup } from "./groups";

/** What one seat knows during the play. Its own hand is one of the groups. */
export interface Knowledge {
  groups: CardGroup[];
  exits: Exit[];
  top: CardId;
  circle: Circle;
}

/** The positions that a search may still visit. When they run out, it proves nothing more. */
export interface Budget {
  left: number;
}

export function circleAfter(lookup: RuleLookup, circle: Circle, top: CardId): Circle {
  return passTurn(circle, { reverses: lookup.reverses[top] === 1, skips: lookup.skips[top] ?? 0, draws: 0 })
    .circle;
}

export function mayHold(groups: readonly CardGroup[], seat: Seat): CardId[] {
  const cards: CardId[] = [];
  for (const group of groups) if (group.locations.includes(seat)) cards.push(...group.cards);
  return cards;
}

export function handSize(groups: readonly CardGroup[], seat: Seat): number {
  return groups.reduce(
    (size, { locations }) => size + locations.filter((location) => location === seat).length,
    0,
  );
}

export const dropOut = (circle: Circle): Circle => moveOn({ ...circle, out: [...circle.out, circle.mover] });

export function remembered<Key>(
  memo: Map<Key, boolean>,
  key: Key,
  budget: Budget,
  find: () => boolean,
): boolean {
  if (budget.left-- <= 0) return false;
  const known = memo.get(key);
  if (known !== undefined) return known;
  const found = find();
  memo.set(key, found);
  return found;
}
