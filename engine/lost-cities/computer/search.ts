import { at } from "../../lists";
import type { Random } from "../../random";
import type { Position } from "./position";
import { candidatesIn, lead, Trial, type Candidate, type Estimate } from "./trial";

/** The points that a unit of the policy's rating stands for, and how far it is apt to be wrong about an action. */
const RATING_WORTH = 0.25;
const RATING_ERROR = 1.5;
/** Below this, ratings no longer tell how bad an action is. */
const MAX_DOUBT = 10;

const BATCH = 12;
/** An action drops out when it is this many standard errors behind, or could gain no more than a trifle. */
const CONFIDENCE = 2;
const TRIFLE = 0.1;

/** The policy's favorites. Near the end, where playouts are short and sure, long shots are tried too. */
export function shortlist(position: Position): Candidate[] {
  const candidates = candidatesIn(position);
  if (position.deckSize <= 4) return candidates;
  const [most, doubt] = position.deckSize <= 8 ? [8, 14] : [5, 7];
  return candidates.filter(({ rating }) => rating > -doubt).slice(0, most);
}

/** What to believe of a candidate's lead over another: the policy's opinion, moved by the playouts as far as they are sure. */
function belief(candidate: Candidate, other: Candidate): Estimate {
  const found = lead(candidate.worths, other.worths);
  const expected =
    RATING_WORTH * (Math.max(candidate.rating, -MAX_DOUBT) - Math.max(other.rating, -MAX_DOUBT));
  // A few deals that happen to agree prove little.
  const variance = found.error ** 2 + (8 / candidate.worths.length) ** 2;
  const trust = RATING_ERROR ** 2 / (RATING_ERROR ** 2 + variance);
  return { mean: expected + trust * (found.mean - expected), error: Math.sqrt(trust * variance) };
}

/** Races candidates over the same deals, dropping those that fall behind, until one is left or the work is spent. */
export function race(
  position: Position,
  candidates: readonly Candidate[],
  work: number,
  random: Random,
): Candidate {
  let leader = at(candidates, 0);
  if (candidates.length === 1) return leader;
  const trial = new Trial(position, random);
  let running = candidates;
  while (running.length > 1 && trial.work < work) {
    trial.run(running, BATCH + (leader.worths.length >> 3));
    leader = running.reduce(
      (best, other) => (other !== best && belief(other, best).mean > 0 ? other : best),
      leader,
    );
    running = running.filter((candidate) => {
      const { mean, error } = belief(candidate, leader);
      return candidate === leader || mean + CONFIDENCE * error > TRIFLE;
    });
  }
  return leader;
}
