import { at, range, sum } from "../../lists";
import type { Random } from "../../random";
import type { Action } from "./action";
import { dealUnseen, rateUnseen, type UnseenCard } from "./dealer";
import { horizonOf, playOut, type Ending } from "./playout";
import type { Position } from "./position";
import { policy } from "./trained";
import { worthOf } from "./worth";

/** One of the mover's actions, with how it fared in each deal so far. */
export interface Candidate {
  action: Action;
  /** The policy's rating, relative to its best action: 0 for the best, and negative for the others. */
  rating: number;
  chances: number[];
  margins: number[];
  worths: number[];
}

export interface Estimate {
  mean: number;
  /** The standard error. */
  error: number;
}

/** Making up a deal costs about as much as this many half-turns. */
const DEAL_WORK = 1;

/** The mover's actions, the policy's favorite first. */
export function candidatesIn(position: Position): Candidate[] {
  const { actions, ratings, count } = policy.rate(position);
  const best = Math.max(...ratings.subarray(0, count));
  return range(count)
    .map((index) => untried(actions[index] ?? 0, (ratings[index] ?? 0) - best))
    .sort((a, b) => b.rating - a.rating);
}

export function untried(action: Action, rating: number): Candidate {
  return { action, rating, chances: [], margins: [], worths: [] };
}

/** The mean difference between two actions' results on the same deals. */
export function lead(ours: readonly number[], theirs: readonly number[]): Estimate {
  const gaps = ours.map((result, deal) => result - at(theirs, deal));
  const mean = sum(gaps) / gaps.length;
  const variance = sum(gaps.map((gap) => (gap - mean) ** 2)) / (gaps.length - 1);
  return { mean, error: Math.sqrt(variance / gaps.length) };
}

/** Plays the mover's actions out on sampled deals. Every action gets the same deals, so luck mostly cancels. */
export class Trial {
  work = 0;
  private readonly unseen: UnseenCard[];
  private readonly scratch: Position;
  private readonly ending: Ending = { margin: 0, chance: 0, work: 0 };

  constructor(
    private readonly known: Position,
    /** The turns to play out before the forecast takes over. More turns see further, but add noise. */
    private readonly horizon: number,
    private readonly random: Random,
  ) {
    this.unseen = rateUnseen(policy.network, known, known.mover);
    this.scratch = known.clone();
  }

  run(candidates: readonly Candidate[], deals: number): void {
    const { known, scratch } = this;
    for (let deal = 0; deal < deals; deal++) {
      const dealt = dealUnseen(known, known.mover, this.unseen, this.random);
      this.work += DEAL_WORK;
      for (const { action, chances, margins, worths } of candidates) {
        scratch.copy(dealt).apply(action);
        const { chance, margin, work } = playOut(
          scratch,
          known.mover,
          horizonOf(known, this.horizon),
          this.ending,
        );
        chances.push(chance);
        margins.push(margin);
        worths.push(worthOf(chance, margin));
        this.work += work;
      }
    }
  }
}
