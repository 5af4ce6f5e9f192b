import type { Game, Seat } from "../../engine/game";
import { findGame } from "../../engine/games";
import { at, range } from "../../engine/lists";
import { seededRandom } from "../../engine/random";
import { shuffle } from "../../engine/shuffle";
import type { Contest } from "./contest";
import { findPlayer, type Player } from "./players";

/** One side's thinking in a round, in milliseconds of CPU. A turn is a run of moves by one seat. */
export interface Effort {
  moves: number;
  turns: number[];
}

/** A round, as the first player sees it. */
export interface Result {
  outcome: "won" | "tied" | "lost";
  /** The lead over the best of the other seats. Null in a game without points. */
  margin: number | null;
  efforts: [Effort, Effort];
}

const MAX_MOVES = 20_000;

function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function playRound(game: Game, contest: Contest, sides: Player[], deal: number, home: Seat): Result {
  const { options, players } = contest;
  const seed = `${contest.seed} ${deal}`;
  const deck = shuffle(game.orderedDeck(options), seed, 0);
  const randoms = range(players).map((seat) => seededRandom(`${seed} seat ${seat}`));
  const efforts: Result["efforts"] = [
    { moves: 0, turns: [] },
    { moves: 0, turns: [] },
  ];

  let state = game.deal({ options, players, starter: 0, deck, seed });
  let lastSeat: Seat | null = null;
  for (let moves = 0; !game.outcome(state); moves++) {
    if (moves === MAX_MOVES) throw new Error(`Deal "${seed}" has not ended after ${MAX_MOVES} moves.`);
    const forced = game.forcedMove?.(state);
    const seat = forced?.[0] ?? at(game.toAct(state), 0);
    const side = seat === home ? 0 : 1;
    const start = cpuTime();
    const move = forced?.[1] ?? at(sides, side)(state, seat, at(randoms, seat));
    if (!forced) {
      const { turns } = efforts[side];
      turns.push(cpuTime() - start + (seat === lastSeat ? (turns.pop() ?? 0) : 0));
      efforts[side].moves++;
    }
    lastSeat = forced ? null : seat;

    const ruling = game.play(state, seat, move);
    if (!ruling.ok)
      throw new Error(`In deal "${seed}", ${contest.names[side]} tried "${move}": ${ruling.error}`);
    state = ruling.value;
  }

  const winner = game.outcome(state)?.winner;
  const scores = game.scores?.(state);
  return {
    outcome: winner === null ? "tied" : winner === home ? "won" : "lost",
    margin: scores ? at(scores, home) - Math.max(...scores.toSpliced(home, 1)) : null,
    efforts,
  };
}

/** Returns a function that plays a deal several times, once with the first player in each seat. */
export function dealPlayer(contest: Contest): (deal: number) => Result[] {
  const game = findGame(contest.game);
  if (!game) throw new Error(`There is no game ${contest.game}.`);
  const sides = contest.names.map((name) => findPlayer(game, name));
  return (deal) => range(contest.players).map((home) => playRound(game, contest, sides, deal, home));
}
