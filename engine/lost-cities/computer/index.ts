import type { Computer, Level } from "../../computer";
import type { Random } from "../../random";
import type { Options } from "../presets";
import type { View } from "../round";
import type { Action } from "./action";
import type { Position } from "./position";
import { race, shortlist } from "./search";
import { policy } from "./trained";
import { moveFor, positionOf } from "./translate";

/** The half-turns that the expert may play out for one move. */
const WORK = 16_000;
const BEGINNERS_BLUR = 2.5;

const PLAYERS: Record<Level, (position: Position, random: Random) => Action> = {
  beginner: (position, random) => policy.rate(position).blur(BEGINNERS_BLUR, random).best(),
  casual: (position) => policy.rate(position).best(),
  expert: (position, random) => race(position, shortlist(position), WORK, random).action,
};

export const computer: Computer<Options, View> = {
  move: (view, level, random) => moveFor(view, PLAYERS[level](positionOf(view), random)),
};
