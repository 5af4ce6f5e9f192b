import { sum } from "../../../engine/lists";
import type { Clock } from "../clock";

/** What a job has done. */
export interface Work {
  /** How many notices and digests it tried. */
  tried: number;
  /** For each that failed, when it is to be tried again. */
  retriesAt: number[];
}

export const NO_WORK: Work = { tried: 0, retriesAt: [] };

export function sumOf(works: readonly Work[]): Work {
  return {
    tried: sum(works.map(({ tried }) => tried)),
    retriesAt: works.flatMap(({ retriesAt }) => retriesAt),
  };
}

/** Does the work again whenever one of its retries falls due, as long as the next is near enough. */
export async function withRetries(
  clock: Clock,
  done: Work,
  again: () => Promise<Work>,
  { stopAt, longestWait = Infinity }: { stopAt: number; longestWait?: number },
): Promise<Work> {
  for (let total = done; ;) {
    const nextAt = total.retriesAt.reduce((first, time) => Math.min(first, time), Infinity);
    if (Math.max(nextAt, clock.now()) >= stopAt || nextAt - clock.now() > longestWait) return total;
    await clock.sleep(nextAt - clock.now());
    const later = total.retriesAt.filter((time) => time > clock.now());
    total = sumOf([{ ...total, retriesAt: later }, await again()]);
  }
}
