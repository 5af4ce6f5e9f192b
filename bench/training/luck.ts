import { suitIn, valueIn } from "../../engine/lost-cities/computer/action";
import { ANSWERS, FORECAST_SHAPE } from "../../engine/lost-cities/computer/forecast";
import {
  above,
  below,
  highest,
  investmentsIn,
  playable,
  single,
  sizeOf,
  totalOf,
  type Holding,
} from "../../engine/lost-cities/computer/holding";
import type { Position } from "../../engine/lost-cities/computer/position";

/** The number of traits of a drawn card. The forecast learns how many points each is worth. */
export const TRAITS = FORECAST_SHAPE.suitAnswers - ANSWERS.firstPrice;

function addTraits(traits: number[], position: Position, suit: number, cards: Holding, weight: number): void {
  const { mover } = position;
  const mine = playable(cards, position.expedition(mover, suit));
  const theirs = playable(cards, position.expedition(1 - mover, suit));
  const amounts = [
    sizeOf(cards),
    totalOf(cards) / 6,
    sizeOf(above(mine, 0)),
    totalOf(mine) / 6,
    investmentsIn(mine),
    sizeOf(above(below(mine, highest(position.hand(mover, suit))), 0)),
    sizeOf(above(theirs, 0)),
    totalOf(theirs) / 6,
    investmentsIn(theirs),
    sizeOf(above(below(theirs, highest(position.hand(1 - mover, suit))), 0)),
  ];
  for (let trait = 0; trait < TRAITS; trait++) {
    traits[suit * TRAITS + trait] = (traits[suit * TRAITS + trait] ?? 0) + weight * (amounts[trait] ?? 0);
  }
}

/**
 * How the card about to be drawn differs from the deck's average, suit by suit. These are control variates: each
 * averages zero, so subtracting any multiple of it from a result reduces noise without adding bias.
 */
export function traitsOfDraw(position: Position): number[] {
  const traits = Array<number>(position.suits * TRAITS).fill(0);
  const { mover, deckSize } = position;
  const top = position.topOfDeck();
  addTraits(traits, position, suitIn(top), single(valueIn(top)), 1);
  for (let suit = 0; suit < position.suits; suit++) {
    const concealed = position.concealed(1 - mover, suit);
    addTraits(traits, position, suit, position.unseen(mover, suit) - concealed, -1 / deckSize);
  }
  return traits;
}
