import { lookupOf, DECK_SIZE } from "../../house-rules/computer/lookup";
import { trialOf, type Trial } from "../../house-rules/lab";
import type { Rulebook } from "../../house-rules/rule";
import { range } from "../../lists";
import { mixed, seededRandom, type Random } from "../../random";
import { HAND_SIZE } from "../state";
import { Playout } from "./playout";

export const LAB_ROUNDS = 10_000;

/** Simulates rounds in which everyone follows the computer's rule of thumb, and never forgets a phrase. */
export function simulate({ rules }: Rulebook, players: number, rounds: number, random: Random): Trial {
  // The playout gets its own generator, so that two trials from one seed get the same deals whatever happens in them.
  const playout = new Playout(lookupOf(rules), players, seededRandom(String(random())));
  const [ordered, seats] = [range(DECK_SIZE), range(players)];
  return trialOf(rounds, () => {
    const stock = mixed(ordered, random);
    const hands = seats.map(() => stock.splice(0, HAND_SIZE));
    const pile = stock.splice(0, 1);
    playout.setUp({ hands, stock, pile, mover: 0, direction: 1, turns: 0 }, random());
    let movers = 0;
    while (!playout.isOver) {
      movers |= 1 << playout.mover;
      playout.playTurn();
    }
    const unfinished = !playout.sizes.includes(0);
    return {
      starterWins: playout.winner === 0,
      turns: playout.turns,
      endsAtOnce: !unfinished && movers < 2 ** players - 1,
      unfinished,
    };
  });
}
