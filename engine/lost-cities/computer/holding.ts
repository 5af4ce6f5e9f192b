import { range, sum } from "../../lists";
import { EXPEDITION_COST } from "../expedition";
import type { Preset } from "../presets";

/**
 * A set of cards of one suit, in twelve bits. The lowest two count the investments, and each number card has one bit
 * above them. So + adds cards to a holding, and − removes them.
 */
export type Holding = number;

/** An investment's value is 0. */
export function single(value: number): Holding {
  return value === 0 ? 1 : 2 << value;
}

export function investmentsIn(holding: Holding): number {
  return holding & 3;
}

export function holds(holding: Holding, value: number): boolean {
  return (holding & (value === 0 ? 3 : 2 << value)) !== 0;
}

/** The highest number card, or 0 if there is none. */
export function highest(holding: Holding): number {
  return 30 - Math.clz32(holding | 2);
}

/** The lowest value in a holding that is not empty. */
export function lowest(holding: Holding): number {
  return highest(holding & -holding);
}

export function above(holding: Holding, value: number): Holding {
  return holding & (-4 << value);
}

export function below(holding: Holding, value: number): Holding {
  return value === 0 ? 0 : holding & ((2 << value) - 1);
}

/** The cards of a holding that may extend an expedition. */
export function playable(holding: Holding, expedition: Holding): Holding {
  return expedition < 4 ? holding : holding & (-1 << (32 - Math.clz32(expedition)));
}

/** The values in ascending order. This allocates, so playouts do not call it. */
export function valuesIn(holding: Holding): number[] {
  const numbers = range(11).filter((value) => value > 0 && holds(holding, value));
  return [...range(investmentsIn(holding)).fill(0), ...numbers];
}

const SIZES = new Uint8Array(1 << 12);
const TOTALS = new Uint8Array(1 << 12);
for (let holding = 1; holding < SIZES.length; holding++) {
  const value = lowest(holding);
  SIZES[holding] = sizeOf(holding - single(value)) + 1;
  TOTALS[holding] = totalOf(holding - single(value)) + value;
}

export function sizeOf(holding: Holding): number {
  return SIZES[holding] ?? 0;
}

export function totalOf(holding: Holding): number {
  return TOTALS[holding] ?? 0;
}

export function holdingOf(values: readonly number[]): Holding {
  return sum(values.map(single));
}

export function multiplierOf(expedition: Holding): number {
  return 1 + (expedition & 3);
}

export function scoreOf(expedition: Holding, { bonus }: Preset): number {
  if (expedition === 0) return 0;
  const extra = sizeOf(expedition) >= bonus.cards ? bonus.points : 0;
  return (totalOf(expedition) - EXPEDITION_COST) * multiplierOf(expedition) + extra;
}
