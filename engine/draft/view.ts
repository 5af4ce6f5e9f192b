import { sortCards, type Card } from "../cards";
import type { Seat } from "../game";
import type { Circle } from "../house-rules/effects";
import { FRENCH_RANKS } from "../house-rules/rule";
import { at, range } from "../lists";
import {
  handOf,
  hasPicked,
  isPicking,
  packOf,
  passesOf,
  type Event,
  type Options,
  type State,
} from "./state";

/** The other player's hand, as far as the packs give it away. */
export interface Deduction {
  known: Card[];
  unknown: number;
}

export interface View {
  options: Options;
  seat: Seat | null;
  starter: Seat;
  /** Which pick is being made, from 1. Null once all are made. */
  pick: number | null;
  picked: Seat[];
  handSizes: number[];
  pile: Card[];
  circle: Circle;
  events: Event[];
  winner: Seat | null;

  hand: Card[];
  /** The pack that this seat holds. What is left after the last pick shows until the seat's first play. */
  pack: Card[];
  /** The packs that this seat has picked from or been shown. With `fromMemory`, null until the round is over. */
  seenPacks: { cards: Card[]; picked: Card | null }[] | null;
  /** Only with two players. With `fromMemory`, null until the round is over. */
  deduction: Deduction | null;
  /** Everyone's picks in order, once the round is over. */
  allPicks: Card[][] | null;
}

const sorted = (cards: readonly Card[]): Card[] => sortCards(cards, FRENCH_RANKS);

/** Uses only this seat's own packs: a card that is missing when a pack comes back was picked by the other player. */
function deduce(state: State, seat: Seat): Deduction {
  const seen = at(state.packs, seat);
  const mine = at(state.picks, seat);
  const taken = seen
    .slice(2)
    .flatMap((returned, index) =>
      at(seen, index).filter((card) => card !== mine[index] && !returned.includes(card)),
    );
  const known = taken.filter((card) => !state.pile.includes(card));
  return { known: sorted(known), unknown: handOf(state, 1 - seat).length - known.length };
}

type OwnView = Pick<View, "hand" | "pack" | "seenPacks" | "deduction">;

function viewOwn(state: State, seat: Seat): OwnView {
  const hasAids = !state.options.fromMemory || state.winner !== null;
  const hasPlayed = state.events.some((event) => event.seat === seat);
  const seenPacks = at(state.packs, seat).map((cards, index) => ({
    cards: sorted(cards),
    picked: at(state.picks, seat)[index] ?? null,
  }));
  return {
    hand: sorted(handOf(state, seat)),
    pack: hasPlayed ? [] : sorted(packOf(state, seat)),
    seenPacks: hasAids ? seenPacks : null,
    deduction: hasAids && state.circle.players === 2 ? deduce(state, seat) : null,
  };
}

export function view(state: State, seat: Seat | null): View {
  const { options, starter, pile, circle, events, winner } = state;
  const seats = range(circle.players);
  return {
    options,
    seat,
    starter,
    pick: isPicking(state) ? passesOf(state) + 1 : null,
    picked: seats.filter((other) => hasPicked(state, other)),
    handSizes: seats.map((other) => handOf(state, other).length),
    pile,
    circle,
    events,
    winner,
    ...(seat === null ? { hand: [], pack: [], seenPacks: null, deduction: null } : viewOwn(state, seat)),
    allPicks: winner === null ? null : state.picks,
  };
}
