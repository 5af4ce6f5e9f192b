import type { Computer, Level } from "../../computer";
import { at } from "../../lists";
import { pickOne, type Random } from "../../random";
import type { Options } from "../presets";
import type { View } from "../round";
import { codeIn, kindIn, TAKE, type Action } from "./action";
import type { Position } from "./position";
import { bestAction } from "./search";
import { moveFor, positionOf } from "./translate";
import { candidatesIn, type Candidate } from "./trial";

/** A lower level picks by lot among so many of the policy's favorites, short of those rated so far down. */
interface Hunch {
  most: number;
  doubt: number;
}
const CASUAL: Hunch = { most: 3, doubt: 5 };
const BEGINNER: Record<"lay" | "draw", Hunch> = { lay: { most: 4, doubt: 11 }, draw: { most: 2, doubt: 1 } };

function byHunch(candidates: readonly Candidate[], { most, doubt }: Hunch, random: Random): Action {
  const floor = at(candidates, 0).rating - doubt;
  return pickOne(candidates.filter(({ rating }) => rating > floor).slice(0, most), random).action;
}

/** It has not learned to stall, so it takes only a card that it can play. */
function beginnersAction(position: Position, random: Random): Action {
  const known = candidatesIn(position).filter(
    ({ action }) => kindIn(action) !== TAKE || position.mayPlay(codeIn(action)),
  );
  return byHunch(known, position.mustLay ? BEGINNER.lay : BEGINNER.draw, random);
}

const PLAYERS: Record<Level, (position: Position, random: Random) => Action> = {
  beginner: beginnersAction,
  casual: (position, random) => byHunch(candidatesIn(position), CASUAL, random),
  expert: bestAction,
};

export const computer: Computer<Options, View> = {
  move: (view, level, random) => moveFor(view, PLAYERS[level](positionOf(view), random)),
};
