import type { Computer, Level } from "../../computer";
import type { Move, Seat } from "../../game";
import { inventRule } from "../../house-rules/computer/invent";
import { bestMove } from "../../house-rules/computer/weighing";
import { DRAFT_KINDS } from "../../house-rules/rule";
import { at, range } from "../../lists";
import { pickOne, type Random } from "../../random";
import type { Options } from "../state";
import type { View } from "../view";
import { roundPlayer, simulate } from "./lab";
import type { SearchSettings } from "./sampling";
import { turnsOf, winnerOf } from "./solver";
import { DEEP, movesIn, weigh } from "./weigh";

const SHALLOW: SearchSettings = { work: 30_000, effort: 0, proof: 0, insight: 0 };
/** How often a beginner moves without thinking. */
const RANDOM_MOVE_SHARE = 0.6;
const ROUNDS_FOR_A_RULE = 500;
const ROUNDS_FOR_A_STARTER = 2000;

function move(view: View, level: Level, random: Random): Move {
  const moves = movesIn(view);
  if (moves.length === 1 || (level === "beginner" && random() < RANDOM_MOVE_SHARE))
    return pickOne(moves, random);
  if (level === "expert") return bestMove(weigh(view, DEEP, random));
  return bestMove(weigh({ ...view, seenPacks: null, deduction: null }, SHALLOW, random));
}

/**
 * Chooses the starter so that this seat gets the spot in the turn order that wins most. Rounds in which the starter
 * cannot play at all are left out, because a starter who picks with care avoids them.
 */
function bestStarter(options: Options, seat: Seat, players: number, random: Random): Seat {
  const winners = range(ROUNDS_FOR_A_STARTER)
    .map(roundPlayer(options, players, random))
    .filter((ending) => turnsOf(ending) > 0)
    .map(winnerOf);
  const wins = range(players).map((order) => winners.filter((winner) => winner === order).length);
  return (seat + players - wins.indexOf(Math.max(...wins))) % players;
}

export const computer: Computer<Options, View> = {
  move,
  choose({ options, choices }, players, level, random) {
    const { seat, about } = at(choices, 0);
    if (about === "starter")
      return `starter ${level === "beginner" ? seat : bestStarter(options, seat, players, random)}`;
    return inventRule(
      options.rules,
      {
        kinds: DRAFT_KINDS,
        players,
        tryOut: (rules) => simulate({ rules }, players, ROUNDS_FOR_A_RULE, random),
      },
      random,
    );
  },
};
