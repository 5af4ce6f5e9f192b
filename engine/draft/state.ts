import type { Card } from "../cards";
import type { Deal, Seat } from "../game";
import type { Circle } from "../house-rules/effects";
import type { Rulebook } from "../house-rules/rule";
import { at } from "../lists";
import { dealHands } from "../shuffle";

export const TITLE = "Draft";
export const PICKS = 5;

export interface Options extends Rulebook {
  packSize: 5 | 7;
  /** No looking back at packs, and no working out of the other hand. */
  fromMemory: boolean;
}

/** What everyone sees happen once the picks are made. */
export type Event =
  | { is: "play"; seat: Seat; cards: Card[]; reversed: boolean; skipped: Seat[] }
  | { is: "out"; seat: Seat; top: Card };

export interface State {
  options: Options;
  starter: Seat;
  /** The packs that each seat has been handed, oldest first. The last is the one that it holds now. */
  packs: Card[][][];
  /** Each seat's picks in order, played or not. */
  picks: Card[][];
  /** Bottom first. The first is the card that was turned up. */
  pile: Card[];
  circle: Circle;
  events: Event[];
  winner: Seat | null;
}

export function deal({ options, players, starter, deck }: Deal<Options>): State {
  const { hands, rest } = dealHands(deck, players, options.packSize);
  return {
    options,
    starter,
    packs: hands.map((pack) => [pack]),
    picks: hands.map(() => []),
    pile: [at(rest, 0)],
    circle: { players, mover: starter, direction: 1, out: [] },
    events: [],
    winner: null,
  };
}

/** How often the packs have been passed. */
export function passesOf(state: State): number {
  return at(state.packs, 0).length - 1;
}

export function isPicking(state: State): boolean {
  return passesOf(state) < PICKS;
}

export function hasPicked(state: State, seat: Seat): boolean {
  return at(state.picks, seat).length > passesOf(state);
}

/** The pack in a seat's hands, less any card just picked from it. */
export function packOf(state: State, seat: Seat): Card[] {
  return at(at(state.packs, seat), -1).filter((card) => !at(state.picks, seat).includes(card));
}

export function handOf(state: State, seat: Seat): Card[] {
  return at(state.picks, seat).filter((card) => !state.pile.includes(card));
}

/** Packs pass counter-clockwise. */
export function passerTo(seat: Seat, players: number): Seat {
  return (seat + 1) % players;
}

/** The seat on the right, which gets this one's pack. */
export function rightOf(seat: Seat, players: number): Seat {
  return (seat + players - 1) % players;
}
