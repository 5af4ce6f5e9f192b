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

/** A lower level picks at random among the policy's `most` best actions that are rated within `maxGap` of the best. */
interface Leeway {
  most: number;
  maxGap: number;
}
const CASUAL: Leeway = { most: 3, maxGap: 5 };
const BEGINNER: Record<"lay" | "draw", Leeway> = {
  lay: { most: 4, maxGap: 11 },
  draw: { most: 2, maxGap: 1 },
};

function randomFavorite(candidates: readonly Candidate[], { most, maxGap }: Leeway, random: Random): Action {
  const floor = at(candidates, 0).rating - maxGap;
  return pickOne(candidates.filter(({ rating }) => rating > floor).slice(0, most), random).action;
}

/** A beginner never stalls: it takes a card from a pile only if it can play it. */
function beginnersAction(position: Position, random: Random): Action {
  const known = candidatesIn(position).filter(
    ({ action }) => kindIn(action) !== TAKE || position.mayPlay(codeIn(action)),
  );
  return randomFavorite(known, position.mustLay ? BEGINNER.lay : BEGINNER.draw, random);
}

const PLAYERS: Record<Level, (position: Position, random: Random) => Action> = {
  beginner: beginnersAction,
  casual: (position, random) => randomFavorite(candidatesIn(position), CASUAL, random),
  expert: bestAction,
};

export const computer: Computer<Options, View> = {
  move: (view, level, random) => moveFor(view, PLAYERS[level](positionOf(view), random)),
};
