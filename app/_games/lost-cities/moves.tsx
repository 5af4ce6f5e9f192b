import type { ReactNode } from "react";
import { turnsOf } from "@/engine/lost-cities/board";
import type { View } from "@/engine/lost-cities/round";
import { describeTurn } from "@/engine/lost-cities/words";
import type { ViewProps } from "../game-ui";
import { MoveList } from "../move-list";

export function Moves({ view, cast }: ViewProps<View>): ReactNode {
  return <MoveList lines={turnsOf(view.board).map((turn) => describeTurn(turn, cast))} />;
}
