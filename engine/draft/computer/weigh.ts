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

/** Only a proof makes a win certain, so a proved move always ranks first. */
const UNPROVED = 0.999;

/** Tries the favored move and then the likeliest, and stops at one that is a forced win. */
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
  // One move's long search must not leave another's forced win unfound.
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
