import type { Seat } from "../../game";
import { range } from "../../lists";
import { mixed, type Random } from "../../random";
import { codeOf, type Code } from "./action";
import { valuesIn } from "./holding";
import type { Network } from "./network/network";
import { Features } from "./features";
import { ANSWERS } from "./policy";
import type { Position } from "./position";

/** An unseen card, with the log of the odds that it is in the other hand and not in the deck. */
export interface UnseenCard {
  card: Code;
  rating: number;
}

/**
 * Asks the policy how likely each unseen card is to be in the other hand. The odds differ because players keep high
 * cards and those that the opponent needs, and play what fits.
 */
export function rateUnseen(network: Network, position: Position, seat: Seat): UnseenCard[] {
  const cards = range(position.suits).flatMap((suit) =>
    valuesIn(position.unseen(seat, suit)).map((value) => codeOf(suit, value)),
  );
  const features = new Features(network, "own hand");
  features.describe(position, seat);
  for (const card of cards) features.ofCard(position, card);
  network.forward();
  return cards.map((card, row) => ({ card, rating: network.cardAnswers.read(row, ANSWERS.inOtherHand) }));
}

/**
 * Deals the unseen cards into the deck and the other hand. Sorting by log odds plus logistic noise puts each card in
 * the hand with roughly its predicted probability.
 */
export function dealUnseen(
  known: Position,
  seat: Seat,
  unseen: readonly UnseenCard[],
  random: Random,
): Position {
  const position = known.clone();
  position.hasTwoEnds = true;
  const ranked = unseen
    .map(({ card, rating }) => ({ card, key: rating + Math.log(1 / random() - 1) }))
    .sort((a, b) => a.key - b.key);
  for (const { card } of ranked.splice(known.deckSize)) position.give(1 - seat, card);
  mixed(ranked, random).forEach(({ card }, index) => position.stack(index, card));
  return position;
}
