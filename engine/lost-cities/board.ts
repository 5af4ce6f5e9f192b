import { ofSuit, type Card, type Suit } from "../cards";
import type { Seat } from "../game";
import { at, updated, without } from "../lists";
import { scorePlayed } from "./expedition";
import { presets, type PresetName } from "./presets";

/** Half a turn, as both players see it: a card drawn from the deck is not named. */
export type Step = { kind: "play" | "discard" | "take"; card: Card } | { kind: "draw" };

/** Everything that lies open on the table. It holds no secret, so every view includes it. */
export interface Board {
  preset: PresetName;
  starter: Seat;
  /** Each seat's played cards, oldest first. Those of one suit are an expedition. */
  played: Card[][];
  /** Oldest first. Those of one suit are a pile. */
  discards: Card[];
  deckSize: number;
  /** Two to a turn. */
  steps: Step[];
  idleTurns: number;
}

export interface Turn {
  seat: Seat;
  steps: Step[];
}

export function opponentOf(seat: Seat): Seat {
  return 1 - seat;
}

function seatOfTurn(board: Board, turn: number): Seat {
  return (board.starter + turn) % 2;
}

export function moverOf(board: Board): Seat {
  return seatOfTurn(board, Math.floor(board.steps.length / 2));
}

/** The turns so far. The last may be half done. */
export function turnsOf(board: Board): Turn[] {
  return Array.from({ length: Math.ceil(board.steps.length / 2) }, (_, turn) => ({
    seat: seatOfTurn(board, turn),
    steps: board.steps.slice(turn * 2, turn * 2 + 2),
  }));
}

/** The step that opened the turn in progress, if it is half done. */
export function openingStep(board: Board): Step | null {
  return board.steps.length % 2 === 1 ? at(board.steps, -1) : null;
}

export function phaseOf(board: Board): "draw" | "lay" {
  return presets[board.preset].drawFirst === (openingStep(board) === null) ? "draw" : "lay";
}

export function isOver(board: Board): boolean {
  return board.deckSize === 0;
}

export function expeditionOf(board: Board, seat: Seat, suit: Suit): Card[] {
  return ofSuit(at(board.played, seat), suit);
}

export function topOfPile(board: Board, suit: Suit): Card | undefined {
  return ofSuit(board.discards, suit).at(-1);
}

export function totalsOf(board: Board): number[] {
  return board.played.map((played) => scorePlayed(played, presets[board.preset]));
}

function idleTurnsAfter(board: Board, step: Step): number {
  const opening = openingStep(board);
  if (!opening) return board.idleTurns;
  const isIdle = [opening, step].every(({ kind }) => kind === "discard" || kind === "take");
  return isIdle ? board.idleTurns + 1 : 0;
}

/** The board after the mover's step, which must be legal. */
export function advance(board: Board, step: Step): Board {
  const next = { ...board, steps: [...board.steps, step], idleTurns: idleTurnsAfter(board, step) };
  switch (step.kind) {
    case "play":
      return { ...next, played: updated(board.played, moverOf(board), (played) => [...played, step.card]) };
    case "discard":
      return { ...next, discards: [...board.discards, step.card] };
    case "take":
      return { ...next, discards: without(board.discards, step.card) };
    case "draw":
      return { ...next, deckSize: board.deckSize - 1 };
  }
}
