import type { Card } from "../../cards";
import type { Move } from "../../game";
import { lookupOf, distinctPlays } from "../../house-rules/computer/lookup";
import { seatOf, type Weighing } from "../../house-rules/computer/weighing";
import { moveOfPlay, soundPlays } from "../../house-rules/plays";
import { at, range } from "../../lists";
import type { Random } from "../../random";
import type { View } from "../view";
import { duelOf, weighDuel } from "./duel";
import { winsByPicking, winsByPlaying } from "./forced";
import type { Budget } from "./knowledge";
import { samplePicks, samplePlays, type Chances, type SearchSettings } from "./sampling";

export const DEEP: SearchSettings = { work: 1_000_000, effort: 300, proof: 100_000, insight: 0.6 };

/** The cap on a sampled chance, so that a proved win always ranks above a move that merely won every sample. */
const UNPROVED = 0.999;

/** Looks for a forced win, trying the favored move first and then the rest by their chances. It stops at the first. */
function withProofs(
  { chances, deals }: Chances,
  favored: number | null,
  isForced: (index: number) => boolean,
): Chances {
  const proved = range(chances.length)
    .sort((a, b) => Number(b === favored) - Number(a === favored) || at(chances, b) - at(chances, a))
    .find(isForced);
  return {
    chances: chances.map((chance, index) => (index === proved ? 1 : Math.min(chance, UNPROVED))),
    deals,
  };
}

export function playsIn({ options, pile, hand }: View): Card[][] {
  return distinctPlays(soundPlays(options.rules, at(pile, -1), hand));
}

export function movesIn(view: View): Move[] {
  if (view.pick !== null) return view.pack.map((card) => `pick ${card}`);
  return playsIn(view).map((cards) => moveOfPlay({ cards, said: null }));
}

export function isToAct(view: View): boolean {
  if (view.pick !== null) return !view.picked.includes(seatOf(view));
  return view.winner === null && view.circle.mover === view.seat;
}

/** The seat's chance after each of its moves. A seat that is not to act gets one chance, and no move. */
export function weigh(
  view: View,
  settings: SearchSettings,
  random: Random,
  favored: number | null = null,
): Weighing {
  const lookup = lookupOf(view.options.rules);
  // Each move gets its own budget, so that a long search of one cannot hide a forced win by another.
  const budget = (): Budget => ({ left: settings.proof });
  if (view.pick === null) {
    const plays = isToAct(view) ? playsIn(view) : [[]];
    const sampled = samplePlays(lookup, view, plays, settings, random);
    return {
      moves: isToAct(view) ? movesIn(view) : [],
      ...withProofs(sampled, favored, (index) => winsByPlaying(lookup, view, at(plays, index), budget())),
    };
  }
  const duel = duelOf(view);
  const sampled = duel
    ? weighDuel(lookup, view, duel, settings, random)
    : samplePicks(lookup, view, isToAct(view) ? view.pack : [null], settings, random);
  if (!isToAct(view)) return { moves: [], ...sampled };
  return {
    moves: movesIn(view),
    ...withProofs(
      sampled,
      favored,
      (index) =>
        (!duel || sampled.chances[index] === 1) &&
        winsByPicking(lookup, view, at(view.pack, index), budget()),
    ),
  };
}
