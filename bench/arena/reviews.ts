import { LEVELS, type Level } from "../../engine/computer";
import type { Move, Seat } from "../../engine/game";
import { at, range } from "../../engine/lists";
import { computer } from "../../engine/lost-cities/computer";
import { analyst } from "../../engine/lost-cities/computer/analyst";
import { lostCities as game } from "../../engine/lost-cities/game";
import type { State } from "../../engine/lost-cities/round";
import { seededRandom } from "../../engine/random";
import { review, type Reviewed } from "../../engine/review";
import { shuffle } from "../../engine/shuffle";

// How often a Lost Cities review flags a level's own moves, and how long it takes.

const ROUNDS = 3;

function selfPlayed(level: Level, seed: string): Reviewed<State> {
  const options = game.options.parse({ preset: "published" });
  const deck = shuffle(game.orderedDeck(options), seed, 0);
  const deal = game.deal({ options, players: 2, starter: 0, deck, seed });
  const random = seededRandom(seed);
  const moves: [Seat, Move][] = [];
  for (let state = deal; !game.outcome(state);) {
    const seat = at(game.toAct(state), 0);
    const move = computer.move(game.view(state, seat), level, random);
    const ruling = game.play(state, seat, move);
    if (!ruling.ok) throw new Error(ruling.error);
    moves.push([seat, move]);
    state = ruling.value;
  }
  return { deal, players: 2, moves, seat: 0 };
}

for (const level of LEVELS.filter((level) => level !== "casual")) {
  for (const index of range(ROUNDS)) {
    const round = selfPlayed(level, `review ${index}`);
    const start = process.cpuUsage();
    const { shifts } = review(game, analyst, round);
    const { user, system } = process.cpuUsage(start);
    const flags = shifts.filter(({ mine, theirs }) => mine !== 0 || theirs !== 0).length;
    console.log(
      `${level}: ${flags} of ${shifts.length} moves flagged, in ${((user + system) / 1e6).toFixed(1)} s of CPU`,
    );
  }
}
