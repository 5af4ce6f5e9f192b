import type { Seat } from "../game";
import { at, updated } from "../lists";
import { shuffle } from "../shuffle";
import type { State } from "./state";

/**
 * The pile must be reshuffled, but there is no seed, which happens only in a record that gives its deck. It is thrown
 * and not returned, because taking any card can lead to it.
 */
export class SeedNeeded extends Error {}

export function cardsToTake({ stock, pile }: State): number {
  return stock.length + pile.length - 1;
}

function restock(state: State): State {
  if (state.seed === null) throw new SeedNeeded();
  const reshuffles = state.reshuffles + 1;
  return {
    ...state,
    reshuffles,
    stock: shuffle(state.pile.slice(0, -1), state.seed, reshuffles),
    pile: state.pile.slice(-1),
  };
}

/** A seat takes up to this many cards, one by one. The pile is shuffled in only when the stock is empty. */
export function take(state: State, seat: Seat, wanted: number): { state: State; took: number } {
  const took = Math.min(wanted, cardsToTake(state));
  let current = state;
  for (let card = 0; card < took; card++) {
    if (current.stock.length === 0) current = restock(current);
    const { stock, hands } = current;
    current = {
      ...current,
      stock: stock.slice(1),
      hands: updated(hands, seat, (hand) => [...hand, at(stock, 0)]),
    };
  }
  return { state: current, took };
}
