import type { Seat } from "../../game";
import type { CardId, Chart } from "../../house-rules/computer/chart";
import { moveOn, passTurn, type Circle } from "../../house-rules/effects";
import type { Exit, Lot } from "./lots";

/** The play as one seat knows it. Its own hand is a lot like the others. */
export interface Knowledge {
  lots: Lot[];
  exits: Exit[];
  top: CardId;
  circle: Circle;
}

/** The positions that a search may still visit. When they run out, it proves nothing more. */
export interface Budget {
  left: number;
}

export function circleAfter(chart: Chart, circle: Circle, top: CardId): Circle {
  return passTurn(circle, { reverses: chart.reverses[top] === 1, skips: chart.skips[top] ?? 0, draws: 0 })
    .circle;
}

export function mayHold(lots: readonly Lot[], seat: Seat): CardId[] {
  const cards: CardId[] = [];
  for (const lot of lots) if (lot.places.includes(seat)) cards.push(...lot.cards);
  return cards;
}

export function handSize(lots: readonly Lot[], seat: Seat): number {
  return lots.reduce((size, { places }) => size + places.filter((place) => place === seat).length, 0);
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
