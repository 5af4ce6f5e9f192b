import { RANKS, type Rank } from "@/engine/cards";

// Each suit is one long picture, and a card shows a slice of it that is 100 wide.

/** The distance between the slices of a Lost Cities suit. It is less than a card's width, so they overlap. */
export const STRIDE = 80;

/** Where a card's slice starts. The investment is drawn to the left of the numbers. */
export function sliceOf(rank: Rank, isFrench: boolean): number {
  return rank === "X" ? -100 : (RANKS.indexOf(rank) - 1) * (isFrench ? 100 : STRIDE);
}
