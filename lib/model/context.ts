/** All that the model needs from outside. It is handed in, so the same context always gives the same result. */
export interface Context {
  /** In milliseconds since 1970, like every time in the model. */
  now: number;
  /** The site's address, with no slash at the end. */
  appUrl: string;
  mailIsOn: boolean;
  /** Whether work that falls due is done within the hour, and not only by a daily cron. */
  isCronFrequent: boolean;
  /** How long mail waits for a player who seems to be at the table. */
  mailGrace: number;
  newSecret(): string;
  newSeed(): string;
  /** A random whole number from 0 to `limit` - 1. */
  randomBelow(limit: number): number;
}
