import dynamic from "next/dynamic";
import { TITLE, type Options } from "@/engine/lost-cities/presets";
import type { View } from "@/engine/lost-cities/round";
import type { GameUi } from "../game-ui";

export const lostCitiesUi: GameUi<Options, View> = {
  title: TITLE,
  pitch: "Two explorers bet on expeditions.",
  Setup: dynamic(() => import("./setup").then(({ Setup }) => Setup)),
  Board: dynamic(() => import("./in-play").then(({ Board }) => Board)),
  Moves: dynamic(() => import("./in-play").then(({ Moves }) => Moves)),
  ScoreSheet: dynamic(() => import("./score-sheet").then(({ ScoreSheet }) => ScoreSheet)),
  Replay: dynamic(() => import("./replay").then(({ Replay }) => Replay)),
  Aids: dynamic(() => import("./aids").then(({ Aids }) => Aids)),
  Rules: dynamic(() => import("./rules").then(({ Rules }) => Rules)),
};
