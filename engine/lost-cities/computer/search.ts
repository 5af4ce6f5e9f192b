import { at } from "../../lists";
import type { Random } from "../../random";
import type { Action } from "./action";
import type { Position } from "./position";
import { candidatesIn, lead, Trial, type Candidate, type Estimate } from "./trial";

/** With more cards than this in the deck, playouts are no better than the policy alone, so there is no search. */
const LATE = 16;
/** The half-turns that may be played out for one move. */
const WORK = 8000;
const HORIZON = 8;

/** The worth of one unit of the policy's rating. More than `MAX_RATING_GAP` below the best, ratings are unreliable. */
const RATING_WORTH = 0.5;
const MAX_RATING_GAP = 10;
/** The policy's standard error in comparing two actions: a constant, plus a share of the gap that it predicts. */
const RATING_ERROR = { least: 1, share: 0.2 };
/** A real opponent does not play as the playouts do. So however many deals are run, they count as this many at most. */
const MAX_EFFECTIVE_DEALS = 70;

const BATCH = 12;
/** An action is dropped once its lead, plus `CONFIDENCE` standard errors, is no more than `NEGLIGIBLE_GAIN`. */
const CONFIDENCE = 2;
const NEGLIGIBLE_GAIN = 0.1;

/** The policy's best actions. In the last turns playouts are short and reliable, so every action is tried. */
function shortlist(position: Position): Candidate[] {
  const candidates = candidatesIn(position);
  if (position.deckSize <= 4) return candidates;
  return candidates
    .filter(({ rating }) => rating > -MAX_RATING_GAP)
    .slice(0, position.deckSize > LATE ? 1 : 5);
}

/**
 * A Bayesian estimate of one candidate's lead over another, with the policy's ratings as the prior and the playouts
 * as evidence. The error is how far more deals could still move the estimate.
 */
function belief(candidate: Candidate, other: Candidate): Estimate {
  const deals = candidate.worths.length;
  const found = lead(candidate.worths, other.worths);
  const expected =
    RATING_WORTH * (Math.max(candidate.rating, -MAX_RATING_GAP) - Math.max(other.rating, -MAX_RATING_GAP));
  const priorVariance = (RATING_ERROR.least + RATING_ERROR.share * Math.abs(expected)) ** 2;
  const trustAt = (variance: number): number => priorVariance / (priorVariance + variance);
  const lasting = (found.error ** 2 * deals) / MAX_EFFECTIVE_DEALS;
  // A few deals that happen to agree prove little.
  const trust = trustAt(lasting + found.error ** 2 + (8 / deals) ** 2);
  return {
    mean: expected + trust * (found.mean - expected),
    error: Math.sqrt(priorVariance * (trustAt(lasting) - trust)),
  };
}

/**
 * Plays the shortlist out over the same deals, dropping actions that fall behind, until one is left or `WORK` is
 * spent.
 */
export function bestAction(position: Position, random: Random): Action {
  let running = shortlist(position);
  let leader = at(running, 0);
  if (running.length === 1) return leader.action;
  const trial = new Trial(position, HORIZON, random);
  while (running.length > 1 && trial.work < WORK) {
    trial.run(running, BATCH + (leader.worths.length >> 3));
    leader = running.reduce(
      (best, other) => (other !== best && belief(other, best).mean > 0 ? other : best),
      leader,
    );
    running = running.filter((candidate) => {
      const { mean, error } = belief(candidate, leader);
      return candidate === leader || mean + CONFIDENCE * error > NEGLIGIBLE_GAIN;
    });
  }
  return leader.action;
}
