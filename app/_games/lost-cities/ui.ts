import dynamic from "next/dynamic";
import { PRESET_NAMES, TITLE, type Options } from "@/engine/lost-cities/presets";
import type { View } from "@/engine/lost-cities/round";
import type { GameUi } from "../game-ui";

export const lostCitiesUi: GameUi<Options, View> = {
  title: TITLE,
  pitch: "Two explorers bet on expeditions.",
  Setup: dynamic(() => import("./setup").then(({ Setup }) => Setup)),
  readSetup: ({ preset, handSize, rounds }) => ({
    options: {
      preset: PRESET_NAMES.find((name) => name === preset),
      handSize: Number(handSize) || undefined,
    },
    match: { rounds: Number(rounds) || null },
  }),
  Board: dynamic(() => import("./in-play").then(({ Board }) => Board)),
  Moves: dynamic(() => import("./in-play").then(({ Moves }) => Moves)),
  ScoreSheet: dynamic(() => import("./score-sheet").then(({ ScoreSheet }) => ScoreSheet)),
  Replay: dynamic(() => import("./replay").then(({ Replay }) => Replay)),
  Aids: dynamic(() => import("./aids").then(({ Aids }) => Aids)),
  Rules: dynamic(() => import("./rules").then(({ Rules }) => Rules)),
};
