import type { Computer, Level } from "../../computer";
import { at } from "../../lists";
import { pickOne, type Random } from "../../random";
import type { Options } from "../presets";
import type { View } from "../round";
import { codeIn, kindIn, TAKE, type Action } from "./action";
import type { Position } from "./position";
import { race, shortlist } from "./search";
import { policy } from "./trained";
import { moveFor, positionOf } from "./translate";
import { candidatesIn } from "./trial";

/** The half-turns that the expert may play out for one move. */
const WORK = 16_000;

/** The beginner picks by lot among so many of the policy's favorites, short of those rated this far down. */
const HUNCHES = 4;
const FOLLY = 11;

/** It has not learned to stall, so it takes only a card that it can play. */
function beginnersAction(position: Position, random: Random): Action {
  const known = candidatesIn(position).filter(
    ({ action }) => kindIn(action) !== TAKE || position.mayPlay(codeIn(action)),
  );
  const floor = at(known, 0).rating - (position.mustLay ? FOLLY : 1);
  return pickOne(known.filter(({ rating }) => rating > floor).slice(0, HUNCHES), random).action;
}

const PLAYERS: Record<Level, (position: Position, random: Random) => Action> = {
  beginner: beginnersAction,
  casual: (position) => policy.rate(position).best(),
  expert: (position, random) => race(position, shortlist(position), WORK, random).action,
};

export const computer: Computer<Options, View> = {
  move: (view, level, random) => moveFor(view, PLAYERS[level](positionOf(view), random)),
};
