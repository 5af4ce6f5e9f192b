/**
 * Winning matters most. Points still get some weight, because they count in a match and guide play in a decided
 * round.
 */
const WIN_WORTH = 75;
const POINT_WORTH = 0.3;
/** A logistic curve with this slope is close to the normal distribution's cumulative curve. */
const STEEPNESS = 1.7;

/** The chance that a final lead is positive, from its forecast. With no variance the round is over. */
export function chanceOf(lead: number, variance: number): number {
  if (variance === 0) return (1 + Math.sign(lead)) / 2;
  return 1 / (1 + Math.exp((-STEEPNESS * lead) / Math.sqrt(variance)));
}

/** The value that the computer maximizes. Early in an even round, one point of lead adds about 1. */
export function worthOf(chance: number, lead: number): number {
  return WIN_WORTH * chance + POINT_WORTH * lead;
}
