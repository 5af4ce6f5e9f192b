import type { Analyst, Appraisal } from "./computer";
import type { Move, Seat } from "./game";
import { at, sum } from "./lists";
import { seededRandom } from "./random";
import { statesOf, type Referee } from "./referee";

/** One of the reviewed seat's choices. */
export interface Decision {
  /** The index of its move in the round. */
  at: number;
  played: Move;
  /** Null if no move was better by more than the analyst's own noise. */
  better: Appraisal | null;
}

/** What one move did to the reviewed seat's chance of winning. The three add up to the whole change. */
export interface Shift {
  mine: number;
  theirs: number;
  luck: number;
}

export interface Review {
  decisions: Decision[];
  /** At the deal, and after each move, from what the seat could see then. */
  chances: number[];
  shifts: Shift[];
  /** The index of the move that settled the round, in a game where that can be worked out. */
  decider: number | null;
}

export interface Reviewed<State> {
  deal: State;
  players: number;
  moves: readonly (readonly [Seat, Move])[];
  seat: Seat;
}

/**
 * Judges each move from its player's view alone. What a clear error cost is put down to skill, and the rest
 * of each change in the chances to luck. With more than two players, the others' errors count as luck too.
 */
export function review<Options, State, View>(
  referee: Referee<Options, State, View>,
  analyst: Analyst<State, View>,
  round: Reviewed<State>,
  onProgress: (done: number) => void = () => {},
): Review {
  const { moves, seat, players } = round;
  const states = statesOf(referee, round.deal, moves);
  const chanceAt = (state: State): number => {
    const outcome = referee.outcome(state);
    // Every position uses the same seed, so that sampling noise mostly cancels out between one move and the next.
    if (!outcome) return analyst.chance(referee.view(state, seat), seededRandom("chance"));
    return outcome.winner === null ? 0.5 : Number(outcome.winner === seat);
  };

  const decisions: Decision[] = [];
  const chances = [chanceAt(round.deal)];
  const shifts: Shift[] = [];
  for (const [index, [mover, played]] of moves.entries()) {
    const appraisal =
      mover === seat || players === 2
        ? analyst.appraise(referee.view(at(states, index), mover), played, seededRandom(`move ${index}`))
        : null;
    const better = appraisal && (appraisal.isMistake || appraisal.cost > appraisal.noise) ? appraisal : null;
    if (appraisal && mover === seat) decisions.push({ at: index, played, better });

    const cost = better && better.cost > better.noise ? better.cost : 0;
    const [mine, theirs] = mover === seat ? [0 - cost, 0] : [0, cost];
    chances.push(chanceAt(at(states, index + 1)));
    shifts.push({ mine, theirs, luck: at(chances, -1) - at(chances, -2) - mine - theirs });
    onProgress((index + 1) / moves.length);
  }
  return { decisions, chances, shifts, decider: analyst.decider?.(states, moves) ?? null };
}

export function costliest({ decisions }: Review, count: number): Decision[] {
  return decisions
    .filter(({ better }) => better)
    .sort((a, b) => (b.better?.cost ?? 0) - (a.better?.cost ?? 0))
    .slice(0, count);
}

export function totalShift(shifts: readonly Shift[]): Shift {
  const total = (cause: keyof Shift): number => sum(shifts.map((shift) => shift[cause]));
  return { mine: total("mine"), theirs: total("theirs"), luck: total("luck") };
}
