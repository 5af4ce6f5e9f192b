import { RANKS, type Rank } from "@/engine/cards";

// Each suit is one long picture, of which a card shows 100 across.

/** From one card of a journey to the next: less than a card, so that the slices overlap. */
export const STRIDE = 80;

/** Where a card's slice starts. The investment lies before the journey. */
export function sliceOf(rank: Rank, isFrench: boolean): number {
  return rank === "X" ? -100 : (RANKS.indexOf(rank) - 1) * (isFrench ? 100 : STRIDE);
}
