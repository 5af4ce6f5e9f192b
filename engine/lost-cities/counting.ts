import { deckOf, type Card } from "../cards";
import type { Seat } from "../game";
import { without } from "../lists";
import { moverOf, openingStep, opponentOf, phaseOf, turnsOf, type Board } from "./board";
import { presets } from "./presets";

// What a player with a perfect memory knows, from the board and their own hand.

/**
 * The cards that a seat took from the piles and surely still holds. If it lays an identical card, that counts as the
 * one that it took.
 */
export function takenAndHeld(board: Board, seat: Seat): Card[] {
  const steps = turnsOf(board).flatMap((turn) => (turn.seat === seat ? turn.steps : []));
  return steps.reduce<Card[]>((held, step) => {
    if (step.kind === "draw") return held;
    return step.kind === "take" ? [...held, step.card] : without(held, step.card);
  }, []);
}

export function unseenCards(board: Board, seat: Seat, hand: readonly Card[]): Card[] {
  const { suits, ranks } = presets[board.preset];
  const seen = [...hand, ...board.played.flat(), ...board.discards, ...takenAndHeld(board, opponentOf(seat))];
  return seen.reduce((unseen, card) => without(unseen, card), deckOf(suits, ranks));
}

/** How many more cards a seat will lay if nobody draws from a pile. */
export function laysLeft(board: Board, seat: Seat): number {
  let [mover, phase, isHalfDone] = [moverOf(board), phaseOf(board), openingStep(board) !== null];
  let lays = 0;
  for (let deck = board.deckSize; deck > 0;) {
    if (phase === "draw") deck--;
    else if (mover === seat) lays++;
    if (isHalfDone) mover = opponentOf(mover);
    [phase, isHalfDone] = [phase === "draw" ? "lay" : "draw", !isHalfDone];
  }
  return lays;
}
