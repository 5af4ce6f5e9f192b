import { MINUTE } from "../model/time";

/** The real time, or a test's. */
export interface Clock {
  now(): number;
  sleep(milliseconds: number): Promise<void>;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
};

/** When a request stops starting jobs. On Vercel's Hobby plan a function lives for five minutes, `after()` included. */
export const JOB_TIME_LIMIT = 4 * MINUTE;
