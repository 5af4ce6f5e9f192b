import { at } from "../../lists";
import type { Random } from "../../random";
import type { Action } from "./action";
import type { Position } from "./position";
import { candidatesIn, lead, Trial, type Candidate, type Estimate } from "./trial";

/** With more cards than this in the deck, playouts tell no more than the policy knows. */
const LATE = 16;
/** The half-turns that may be played out for one move. */
const WORK = 8000;
const HORIZON = 8;

/** What a unit of the policy's rating is worth. Below `MAX_RATING_GAP`, ratings no longer tell how bad an action is. */
const RATING_WORTH = 0.5;
const MAX_RATING_GAP = 10;
/** How far the policy is apt to be wrong about two actions: by so much, and by a share of the gap that it sees. */
const RATING_ERROR = { least: 1, share: 0.2 };
/** A real opponent does not play as the playouts do, so all of them together tell no more than this many deals. */
const MAX_EFFECTIVE_DEALS = 70;

const BATCH = 12;
/** An action drops out when it is this many standard errors behind, or could gain no more than a trifle. */
const CONFIDENCE = 2;
const NEGLIGIBLE_GAIN = 0.1;

/** The policy's favorites. Near the end, where playouts are short and sure, long shots are tried too. */
function shortlist(position: Position): Candidate[] {
  const candidates = candidatesIn(position);
  if (position.deckSize <= 4) return candidates;
  return candidates
    .filter(({ rating }) => rating > -MAX_RATING_GAP)
    .slice(0, position.deckSize > LATE ? 1 : 5);
}

/**
 * What to believe of a candidate's lead over another: the policy's opinion, moved by the playouts as far as they are
 * sure. The error is how far more deals could yet move it.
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

/** Races the favorites over the same deals, dropping those that fall behind, until one is left or the work is spent. */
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
