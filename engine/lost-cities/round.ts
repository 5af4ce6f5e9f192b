import { sortCards, type Card } from "../cards";
import type { Deal, Move, Seat } from "../game";
import { at, updated, without } from "../lists";
import { allow, refuse, type Ruling } from "../ruling";
import { dealHands } from "../shuffle";
import { advance, isOver, moverOf, turnsOf, type Board } from "./board";
import { presets, type Options } from "./presets";
import { judge } from "./steps";

export interface State {
  board: Board;
  deck: Card[];
  /** Each in the order that its cards came. */
  hands: Card[][];
}

export interface View {
  board: Board;
  seat: Seat | null;
  /** Sorted. Empty for a spectator. */
  hand: Card[];
  /** The card that this seat drew, if drawing is the last thing it did. */
  drawn: Card | null;
}

export function deal({ options, starter, deck }: Deal<Options>): State {
  const { hands, rest } = dealHands(deck, 2, options.handSize);
  const board: Board = {
    preset: options.preset,
    starter,
    played: [[], []],
    discards: [],
    deckSize: rest.length,
    steps: [],
    idleTurns: 0,
  };
  return { board, deck: rest, hands };
}

export function play({ board, deck, hands }: State, seat: Seat, move: Move): Ruling<State> {
  if (isOver(board)) return refuse("The round is over.", "round-over");
  if (seat !== moverOf(board)) return refuse("It is not your turn.", "not-your-turn");
  const ruling = judge(board, at(hands, seat), move);
  if (!ruling.ok) return ruling;

  const step = ruling.value;
  const changeHand = (hand: Card[]): Card[] => {
    if (step.kind === "draw") return [...hand, at(deck, 0)];
    return step.kind === "take" ? [...hand, step.card] : without(hand, step.card);
  };
  return allow({
    board: advance(board, step),
    deck: step.kind === "draw" ? deck.slice(1) : deck,
    hands: updated(hands, seat, changeHand),
  });
}

export function view({ board, hands }: State, seat: Seat | null): View {
  if (seat === null) return { board, seat, hand: [], drawn: null };
  const hand = at(hands, seat);
  const last = turnsOf(board)
    .findLast((turn) => turn.seat === seat)
    ?.steps.at(-1);
  const hasJustDrawn = last?.kind === "draw" || last?.kind === "take";
  return {
    board,
    seat,
    hand: sortCards(hand, presets[board.preset].ranks),
    drawn: hasJustDrawn ? at(hand, -1) : null,
  };
}
