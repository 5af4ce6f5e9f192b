import type { Seat } from "../../game";
import type { CardId } from "../../house-rules/computer/lookup";
import { at, updated, without } from "../../lists";
import { PICKS } from "../state";
import { remembered, type Budget } from "./knowledge";

/**
 * The picking phase with every pack face up. A seat that holds more cards than another has already picked from its
 * pack.
 */
export interface Drafting {
  hands: CardId[][];
  packs: CardId[][];
}

export function afterPick({ hands, packs }: Drafting, seat: Seat, card: CardId): Drafting {
  const picked = updated(hands, seat, (hand) => [...hand, card]);
  const left = updated(packs, seat, (pack) => without(pack, card));
  const isPassed = picked.every(({ length }) => length === at(picked, seat).length);
  return { hands: picked, packs: isPassed ? [...left.slice(1), at(left, 0)] : left };
}

/** Returns a test of whether the seat can force a winning hand by its picks, even if the others see each one. */
export function pickProver(
  seat: Seat,
  areWinning: (hands: CardId[][]) => boolean,
  budget: Budget,
): (drafting: Drafting) => boolean {
  const memo = new Map<string, boolean>();
  return function wins(drafting: Drafting): boolean {
    const { hands, packs } = drafting;
    const key = hands.map((hand) => hand.reduce((bits, card) => bits + 2 ** card, 0)).join();
    return remembered(memo, key, budget, () => {
      const sizes = hands.map(({ length }) => length);
      const fewest = Math.min(...sizes);
      if (fewest === PICKS) return areWinning(hands);
      const picker = sizes[seat] === fewest ? seat : sizes.indexOf(fewest);
      const pick = (card: CardId): boolean => wins(afterPick(drafting, picker, card));
      return picker === seat ? at(packs, picker).some(pick) : at(packs, picker).every(pick);
    });
  };
}
