import { play } from "@/engine/draft/moves";
import { deal, isPicking, packOf } from "@/engine/draft/state";
import { view } from "@/engine/draft/view";
import { replayOf } from "../replay/replay";
import { Board } from "./board";

export const Replay = replayOf({
  deal,
  play,
  view,
  Board,
  heldBy: (state, seat) => [view(state, seat).hand, ...(isPicking(state) ? [packOf(state, seat)] : [])],
  chart: { title: "Cards in hand", of: (state) => view(state, null).handSizes },
});
