import { totalsOf } from "@/engine/lost-cities/board";
import { deal, play, view } from "@/engine/lost-cities/round";
import { replayOf } from "../replay/replay";
import { Board } from "./board";

export const Replay = replayOf({
  deal,
  play,
  view,
  Board,
  heldBy: (state, seat) => [view(state, seat).hand],
  chart: { title: "The score", of: ({ board }) => totalsOf(board) },
});
