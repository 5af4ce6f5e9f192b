import { soleHighest } from "../lists";
import type { Referee } from "../referee";
import { isOver, totalsOf } from "./board";
import type { Options } from "./presets";
import { deal, play, view, type State, type View } from "./round";

export const referee: Referee<Options, State, View> = {
  deal,
  play,
  view,
  outcome: ({ board }) => (isOver(board) ? { winner: soleHighest(totalsOf(board)) } : null),
};
