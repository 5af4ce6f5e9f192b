import type { Computer, Level } from "../../computer";
import type { Move } from "../../game";
import { lookupOf } from "../../house-rules/computer/lookup";
import { inventRule } from "../../house-rules/computer/invent";
import { bestMove } from "../../house-rules/computer/weighing";
import { mayFollow } from "../../house-rules/follow";
import { moveOfPlay } from "../../house-rules/plays";
import { BARTOK_KINDS, PLAIN_BARTOK_KINDS } from "../../house-rules/rule";
import { at } from "../../lists";
import { pickOne, type Random } from "../../random";
import type { Options } from "../state";
import type { View } from "../view";
import { cluesIn, noClues } from "./clues";
import { simulate } from "./lab";
import { phrasesFor, soundTurns, weigh, type Turn } from "./weigh";

/** In the units of `Playout.work`. */
const WORK = { casual: 20_000, expert: 3_000_000 };
const FORGETS_A_PHRASE = 0.25;
const SLIPS = 0.05;
const ROUNDS_FOR_A_RULE = 400;

/** The move as a beginner makes it: now and then without its phrase, or with a card that does not go. */
function fumbled(view: View, { move, cards }: Turn, random: Random): Move {
  if (cards.length > 0 && phrasesFor(view, cards).length > 0 && random() < FORGETS_A_PHRASE)
    return moveOfPlay({ cards, said: null });
  if (random() >= SLIPS) return move;
  const misfits = view.hand.filter((card) => !mayFollow(view.options.rules, at(view.pile, -1), card));
  return misfits.length > 0 ? moveOfPlay({ cards: [pickOne(misfits, random)], said: null }) : move;
}

function move(view: View, level: Level, random: Random): Move {
  const turns = soundTurns(view);
  if (level === "beginner") {
    const turn = pickOne(turns, random);
    return view.options.plain ? turn.move : fumbled(view, turn, random);
  }
  const longest = at(turns, 0);
  if (turns.length === 1 || longest.cards.length === view.hand.length) return longest.move;
  const clues = level === "expert" ? cluesIn(lookupOf(view.options.rules), view) : noClues(view);
  return bestMove(weigh(view, clues, turns, WORK[level], random));
}

export const computer: Computer<Options, View> = {
  move,
  choose: ({ options }, players, _level, random) =>
    inventRule(
      options.rules,
      {
        kinds: options.plain ? PLAIN_BARTOK_KINDS : BARTOK_KINDS,
        players,
        tryOut: (rules) => simulate({ rules }, players, ROUNDS_FOR_A_RULE, random),
      },
      random,
    ),
};
