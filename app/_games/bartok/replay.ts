import { play } from "@/engine/bartok/moves";
import { deal } from "@/engine/bartok/state";
import { view } from "@/engine/bartok/view";
import { replayOf } from "../replay/replay";
import { Board } from "./board";

export const Replay = replayOf({
  deal,
  play,
  view,
  Board,
  heldBy: (state, seat) => [view(state, seat).hand],
  chart: { title: "Cards in hand", of: ({ hands }) => hands.map(({ length }) => length) },
});
