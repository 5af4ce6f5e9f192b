"use client";

import type { ReactNode } from "react";
import { gameUi } from ".";
import type { ReplayProps } from "./game-ui";

export function GameReplay(props: ReplayProps): ReactNode {
  const { Replay } = gameUi(props.study.table.game);
  return <Replay {...props} />;
}
