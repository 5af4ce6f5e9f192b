import type { Card } from "../../cards";
import type { Move } from "../../game";
import { lookupOf, distinctPlays, idOf, isWholeRank } from "../../house-rules/computer/lookup";
import type { Weighing } from "../../house-rules/computer/weighing";
import { phrasesDue } from "../../house-rules/effects";
import { moveOfPlay, soundPlays } from "../../house-rules/plays";
import { at } from "../../lists";
import type { Random } from "../../random";
import type { View } from "../view";
import type { Clue } from "./clues";
import { dealerOf } from "./dealer";
import { Playout } from "./playout";

/** A move, and what comes of it: the cards that leave the hand, and how many are taken. */
export interface Turn {
  move: Move;
  cards: Card[];
  takes: number;
}

export function phrasesFor({ options, hand }: View, cards: readonly Card[]): string[] {
  const due = phrasesDue(options.rules, at(cards, -1), hand.length - cards.length);
  return [...new Set(due.map(({ phrase }) => phrase))];
}

/** The moves that draw no penalty, longest first. A set is listed only if it has every card held of its rank. */
export function soundTurns(view: View): Turn[] {
  const { options, pile, hand } = view;
  const turns = distinctPlays(soundPlays(options.rules, at(pile, -1), hand))
    .filter((cards) => cards.length === 1 || isWholeRank(cards, hand))
    .map((cards) => ({
      move: moveOfPlay({ cards, said: phrasesFor(view, cards).join(", ") }),
      cards,
      takes: 0,
    }));
  return turns.length > 0 ? turns : [{ move: "draw", cards: [], takes: 1 }];
}

/** The cost of dealing the hidden cards, and of setting up a playout, in the units of `Playout.work`. */
const DEALING_WORK = 120;
const SETTING_WORK = 15;

/**
 * Plays each turn out over the same deals of the hidden cards, until the work is done. A turn of null
 * leaves the position as it stands.
 */
export function weigh(
  view: View,
  clues: readonly Clue[],
  turns: readonly (Turn | null)[],
  work: number,
  random: Random,
): Weighing {
  const { players } = view.circle;
  const playout = new Playout(lookupOf(view.options.rules), players, random);
  const deal = dealerOf(view, clues, random);
  const tallies = turns.map((turn) => ({ turn, cards: turn?.cards.map(idOf) ?? [], wins: 0 }));
  let deals = 0;
  for (; playout.work + deals * (DEALING_WORK + SETTING_WORK * turns.length) < work; deals++) {
    const [layout, tieBreaker] = [deal(), random()];
    for (const tally of tallies) {
      playout.setUp(layout, tieBreaker);
      if (tally.turn) playout.move(tally.cards, tally.turn.takes);
      const winner = playout.finish();
      tally.wins += winner === null ? 0.5 : Number(winner === view.seat);
    }
  }
  return {
    moves: turns.flatMap((turn) => (turn ? [turn.move] : [])),
    chances: tallies.map(({ wins }) => wins / deals),
    deals,
  };
}
