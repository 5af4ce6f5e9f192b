import type { ReactNode } from "react";
import type { View } from "@/engine/bartok/view";
import { describeEvent } from "@/engine/bartok/words";
import type { ViewProps } from "../game-ui";
import { MoveList } from "../move-list";

export function Moves({ view, cast }: ViewProps<View>): ReactNode {
  return <MoveList lines={view.events.map((event) => describeEvent(event, cast))} />;
}
