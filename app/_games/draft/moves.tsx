import type { ReactNode } from "react";
import type { View } from "@/engine/draft/view";
import { describeEvent } from "@/engine/draft/words";
import type { ViewProps } from "../game-ui";
import { MoveList } from "../move-list";

export function Moves({ view, cast }: ViewProps<View>): ReactNode {
  if (view.pick !== null)
    return <p className="text-sm text-faded">Picks are secret. Plays are listed here.</p>;
  return <MoveList lines={view.events.map((event) => describeEvent(event, cast))} />;
}
