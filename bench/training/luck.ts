import type { Seat } from "../../engine/game";
import { suitIn, valueIn } from "../../engine/lost-cities/computer/action";
import {
  above,
  investmentsIn,
  multiplierOf,
  playable,
  single,
  sizeOf,
  totalOf,
  type Holding,
} from "../../engine/lost-cities/computer/holding";
import type { Position } from "../../engine/lost-cities/computer/position";

const TRAITS_A_SEAT = 6;
const RATE = 2e-4;

function add(traits: number[], trait: number, amount: number): void {
  traits[trait] = (traits[trait] ?? 0) + amount;
}

function addTraits(
  traits: number[],
  position: Position,
  seat: Seat,
  suit: number,
  cards: Holding,
  weight: number,
): void {
  const expedition = position.expedition(seat, suit);
  const useful = playable(cards, expedition);
  if (useful === 0) return;
  const held = playable(position.hand(seat, suit), expedition);
  const interest = weight * (expedition === 0 ? Math.min(1, (totalOf(held) + 3) / 22) : 1);
  const points = (interest * totalOf(useful) * multiplierOf(expedition)) / 8;
  const length = sizeOf(expedition) + sizeOf(held) + 4 - position.preset.bonus.cards;
  const first = seat === position.mover ? 0 : TRAITS_A_SEAT;
  add(traits, first, points);
  add(traits, first + 1, expedition === 0 ? points : 0);
  add(traits, first + 2, points * Math.max(0, 1 - position.deckSize / 16));
  add(traits, first + 3, interest * sizeOf(above(useful, 0)));
  add(traits, first + 4, interest * investmentsIn(useful));
  add(
    traits,
    first + 5,
    length > 0 && length < 4 ? (weight * sizeOf(useful) * length * position.preset.bonus.points) / 50 : 0,
  );
}

/** How the top card of the deck differs from the deck's average, in what it offers each player. */
export function traitsOfDraw(position: Position): number[] {
  const traits = Array<number>(2 * TRAITS_A_SEAT).fill(0);
  const { mover, deckSize } = position;
  const top = position.topOfDeck();
  for (let seat = 0; seat < 2; seat++) {
    addTraits(traits, position, seat, suitIn(top), single(valueIn(top)), 1);
    for (let suit = 0; suit < position.suits; suit++) {
      const concealed = position.hand(1 - mover, suit) - position.shown(1 - mover, suit);
      addTraits(traits, position, seat, suit, position.unseen(mover, suit) - concealed, -1 / deckSize);
    }
  }
  return traits;
}

/** Prices the luck of a draw by regression. It averages zero, so taking it out of a result removes only noise. */
export class Luck {
  private readonly prices = new Float64Array(2 * TRAITS_A_SEAT);

  /** The part of a turn's surprise that its draw explains. Each call also refines the prices. */
  explain(traits: readonly number[], surprise: number): number {
    const luck = traits.reduce((total, trait, index) => total + trait * (this.prices[index] ?? 0), 0);
    traits.forEach((trait, index) => {
      this.prices[index] = (this.prices[index] ?? 0) + RATE * (surprise - luck) * trait;
    });
    return luck;
  }
}
