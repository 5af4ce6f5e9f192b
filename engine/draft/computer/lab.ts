import { lookupOf, DECK_SIZE } from "../../house-rules/computer/lookup";
import { trialOf, type Trial } from "../../house-rules/lab";
import type { Rulebook } from "../../house-rules/rule";
import { at, range } from "../../lists";
import { mixed, type Random } from "../../random";
import { PICKS } from "../state";
import { Solver, turnsOf, winnerOf, type Ending } from "./solver";

export const LAB_ROUNDS = 20_000;

/**
 * With two players the search is always complete. With more, permissive rules can make that too slow, so it is
 * limited.
 */
const EFFORT_WITH_MORE = 1000;

/** Returns a function that plays a round with random picks and perfect open-handed play. Seat 0 starts. */
export function roundPlayer({ rules }: Rulebook, players: number, random: Random): () => Ending {
  const solver = new Solver(lookupOf(rules));
  const [ordered, seats] = [range(DECK_SIZE), range(players)];
  return () => {
    const deck = mixed(ordered, random);
    const hands = seats.map((seat) => deck.slice(seat * PICKS, (seat + 1) * PICKS));
    const position = { hands, top: at(deck, -1), mover: 0, direction: 1 };
    return solver.solve(position, players === 2 ? Infinity : EFFORT_WITH_MORE);
  };
}

export function simulate(options: Rulebook, players: number, rounds: number, random: Random): Trial {
  const playRound = roundPlayer(options, players, random);
  return trialOf(rounds, () => {
    const ending = playRound();
    const turns = turnsOf(ending);
    return { starterWins: winnerOf(ending) === 0, turns, endsAtOnce: turns === 0, unfinished: false };
  });
}
