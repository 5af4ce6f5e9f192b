import type { Seat } from "../../game";
import type { CardId } from "../../house-rules/computer/lookup";
import { at, updated, without } from "../../lists";
import { PICKS } from "../state";
import { remembered, type Budget } from "./knowledge";

/** The picks with every pack face up. A seat with more cards than the fewest has picked from its pack. */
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

/** Gives a test of whether the seat can pick so as to be sure of winning hands, though the others see each pick. */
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
