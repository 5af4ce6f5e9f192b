/** Winning comes first. Points still count, in a match and once a round is decided. */
const WIN_WORTH = 75;
const POINT_WORTH = 0.3;
/** A logistic curve this steep is close to the normal one. */
const STEEPNESS = 1.7;

/** The chance that a final lead is positive, from its forecast. With no variance the round is over. */
export function chanceOf(lead: number, variance: number): number {
  if (variance === 0) return (1 + Math.sign(lead)) / 2;
  return 1 / (1 + Math.exp((-STEEPNESS * lead) / Math.sqrt(variance)));
}

/** What the computer plays for. Early in a level round, a point of lead is worth about 1. */
export function worthOf(chance: number, lead: number): number {
  return WIN_WORTH * chance + POINT_WORTH * lead;
}
