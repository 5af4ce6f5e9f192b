import { at, range } from "../../engine/lists";

export interface Figure {
  what: string;
  measured: string;
  /** Absent for a figure that is only reported. */
  target?: { words: string; isMet: boolean };
}

export function shown(number: number, digits: number = 0): string {
  return number.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function atMost(value: number, limit: number, unit: string = ""): Figure["target"] {
  return { words: `≤ ${limit.toLocaleString("en")}${unit}`, isMet: value <= limit };
}

export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return at(sorted, Math.ceil(share * sorted.length) - 1);
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 0.5);
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

type Work = () => Promise<unknown>;

/** Times two things alternately, each going first equally often, so that noise falls on both alike. */
export async function interleaved(count: number, one: Work, other: Work): Promise<[number[], number[]]> {
  const [ones, others]: [number[], number[]] = [[], []];
  for (const index of range(count)) {
    if (index % 2 === 0) ones.push(await timed(one));
    others.push(await timed(other));
    if (index % 2 === 1) ones.push(await timed(one));
  }
  return [ones, others];
}

/** One time as a multiple of another. */
export function ratio(what: string, time: number, base: number, limit: number): Figure {
  return {
    what,
    measured: `${shown(time / base, 2)}× (${shown(time, 1)} and ${shown(base, 1)} ms)`,
    target: atMost(time / base, limit, "×"),
  };
}

/** A row of the table in docs/performance.md. */
export function row({ what, measured, target }: Figure): string {
  return `| ${what} | ${measured} | ${target?.words ?? ""}${target?.isMet === false ? " MISSED" : ""} |`;
}
