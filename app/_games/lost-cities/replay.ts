import { totalsOf } from "@/engine/lost-cities/board";
import { referee } from "@/engine/lost-cities/referee";
import { view } from "@/engine/lost-cities/round";
import { replayOf } from "../replay/replay";
import { Board } from "./board";
import { startWorker } from "./start-worker";

export const Replay = replayOf({
  ...referee,
  startWorker,
  Board,
  heldBy: (state, seat) => [view(state, seat).hand],
  chart: { title: "The score", of: ({ board }) => totalsOf(board) },
});
