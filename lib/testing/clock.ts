import { setTimeout } from "node:timers/promises";
import type { Clock } from "../runtime/clock";

type Work = () => Promise<void>;

export interface FakeClock extends Clock {
  schedule(work: Work): void;
  /** Runs all that can run before `milliseconds` have passed. */
  pass(milliseconds?: number): Promise<void>;
  /** The instance dies: what it meant to do after its answers never happens. */
  crash(): void;
}

/** A clock that moves only when told to, and runs the work that was left for after an answer. */
export function fakeClock(): FakeClock {
  let now = Date.UTC(2030, 0, 1);
  let waiting: Work[] = [];
  let sleepers: { at: number; wake(): void }[] = [];
  let running = 0;

  return {
    now: () => now,
    sleep(milliseconds) {
      running--;
      return new Promise((wake) => sleepers.push({ at: now + milliseconds, wake }));
    },
    schedule: (work) => waiting.push(work),

    async pass(milliseconds = 0) {
      const until = now + milliseconds;
      for (;;) {
        for (const work of waiting.splice(0)) {
          running++;
          work().finally(() => running--);
        }
        while (running > 0) await setTimeout(2);
        // Work may leave more work, as a computer's turn leaves its mail.
        if (waiting.length > 0) continue;
        const next = sleepers.filter(({ at }) => at <= until).sort((a, b) => a.at - b.at)[0];
        if (!next) break;
        sleepers = sleepers.filter((sleeper) => sleeper !== next);
        now = Math.max(now, next.at);
        running++;
        next.wake();
      }
      now = until;
    },

    crash() {
      waiting = [];
      sleepers = [];
    },
  };
}
