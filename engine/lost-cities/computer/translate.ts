import { suitOf, type Card } from "../../cards";
import type { Move } from "../../game";
import { at } from "../../lists";
import type { Board, Step } from "../board";
import { valueOf } from "../expedition";
import { presets, type Preset } from "../presets";
import type { View } from "../round";
import { judge, legalMoves } from "../steps";
import { codeOf, DISCARD, DRAW, PLAY, suitIn, TAKE, valueIn, type Action, type Code } from "./action";
import { holdingOf, holds, valuesIn } from "./holding";
import { Position } from "./position";

// Converts between the game's views and moves, and the numeric `Position` and `Action` that playouts use.

const KINDS = { play: PLAY, discard: DISCARD, take: TAKE };

export function encode(card: Card, preset: Preset): Code {
  return codeOf(preset.suits.indexOf(suitOf(card)), valueOf(card));
}

function actionOfStep(step: Step, preset: Preset): Action {
  return step.kind === "draw" ? DRAW : KINDS[step.kind] + encode(step.card, preset);
}

export function actionOf({ board, hand }: View, move: Move): Action {
  const ruling = judge(board, hand, move);
  if (!ruling.ok) throw new Error(ruling.error);
  return actionOfStep(ruling.value, presets[board.preset]);
}

export function moveFor(view: View, action: Action): Move {
  const moves = legalMoves(view.board, view.hand).filter((move) => actionOf(view, move) === action);
  return at(moves, 0);
}

export function emptyPosition(preset: Preset): Position {
  const suit = at(preset.suits, 0);
  return new Position(preset, holdingOf(preset.ranks.map((rank) => valueOf(`${rank}${suit}`))));
}

/** What a spectator knows: each hand holds only the cards that were taken face up. */
function publicPosition(board: Board): Position {
  const preset = presets[board.preset];
  const position = emptyPosition(preset);
  position.mover = board.starter;
  position.deckSize = board.deckSize + board.steps.filter(({ kind }) => kind === "draw").length;
  for (const step of board.steps) {
    const action = actionOfStep(step, preset);
    const { mover } = position;
    if (step.kind === "draw") {
      position.drawUnseen();
      continue;
    }
    const isKnown = step.kind === "take" || holds(position.hand(mover, suitIn(action)), valueIn(action));
    if (!isKnown) position.give(mover, encode(step.card, preset));
    position.apply(action);
  }
  return position;
}

/** What the view's seat knows. The deck and the rest of the other hand are left empty. */
export function positionOf({ board, seat, hand }: View): Position {
  if (seat === null) throw new Error("A spectator has no hand to play.");
  const position = publicPosition(board);
  const codes = hand.map((card) => encode(card, position.preset));
  for (let suit = 0; suit < position.suits; suit++) {
    const held = holdingOf(codes.filter((code) => suitIn(code) === suit).map(valueIn));
    for (const value of valuesIn(held - position.shown(seat, suit))) position.give(seat, codeOf(suit, value));
  }
  return position;
}
