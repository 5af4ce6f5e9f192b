import { sum } from "../../../engine/lists";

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
