import { ofSuit, type Card, type Suit } from "../cards";
import type { Seat } from "../game";
import { range } from "../lists";
import { expeditionOf, type Board } from "./board";
import { laysLeft, unseenCards } from "./counting";
import { isInvestment, mayExtend, scoreExpedition, valueOf } from "./expedition";
import { presets } from "./presets";

/** The most that an expedition could score, with every card that its seat may yet get and the turns that are left. */
export function bestCase(board: Board, seat: Seat, hand: readonly Card[], suit: Suit): number {
  const expedition = expeditionOf(board, seat, suit);
  const reachable = ofSuit([...hand, ...board.discards, ...unseenCards(board, seat, hand)], suit).filter(
    (card) => mayExtend(expedition, card),
  );
  const investments = reachable.filter(isInvestment);
  const numbers = reachable.filter((card) => !isInvestment(card)).sort((a, b) => valueOf(b) - valueOf(a));
  const lays = laysLeft(board, seat);
  const scores = range(Math.min(investments.length, lays) + 1).map((invested) =>
    scoreExpedition(
      [...expedition, ...investments.slice(0, invested), ...numbers.slice(0, lays - invested)],
      presets[board.preset],
    ),
  );
  return Math.max(...scores);
}
