import { fork, type ChildProcess } from "node:child_process";
import { on } from "node:events";
import { range } from "../../engine/lists";
import { FORECAST_SHAPE } from "../../engine/lost-cities/computer/forecast";
import { POLICY_SHAPE } from "../../engine/lost-cities/computer/policy";
import { seededRandom } from "../../engine/random";
import { Optimizer } from "./optimizer";
import type { Lesson, Weights } from "./pupil";

/** A stretch of training. Each pair of figures goes evenly from the first to the second. */
export interface Term {
  steps: number;
  /** The rounds that each pupil plays for a step. */
  rounds: number;
  imitates: boolean;
  curiosity: [number, number];
  rates: Record<keyof Weights, [number, number]>;
}

export interface Course extends Pick<Lesson, "namesPartner" | "blame"> {
  /** Goes before the number of each lesson, to seed it. */
  prefix: string;
  terms: Term[];
}

type Step = Pick<Lesson, "rounds" | "imitates" | "curiosity"> & { rates: Record<keyof Weights, number> };

/** A process each. Their number is part of the recipe, so that the weights are the same on any machine. */
const PUPILS = 2;

function stepsOf({ steps, rounds, imitates, curiosity, rates }: Term): Step[] {
  return range(steps).map((step) => {
    const now = ([first, last]: [number, number]): number => first + ((last - first) * step) / steps;
    return {
      rounds,
      imitates,
      curiosity: now(curiosity),
      rates: { policy: now(rates.policy), forecast: now(rates.forecast) },
    };
  });
}

function enroll(): { child: ChildProcess; nextSlopes: () => Promise<Weights> } {
  const child = fork(new URL("job.ts", import.meta.url), {
    execArgv: ["--import", "tsx"],
    serialization: "advanced",
  });
  const answers = on(child, "message", { close: ["exit"] });
  const nextSlopes = async (): Promise<Weights> => {
    const { done, value } = await answers.next();
    if (done) throw new Error("A pupil has stopped.");
    return value[0] as Weights;
  };
  return { child, nextSlopes };
}

/** Trains both networks, from some weights or from nothing. Everything is seeded, so a run repeats digit for digit. */
export async function train(
  { prefix, terms, ...manner }: Course,
  start: Weights | null,
  onStep: (done: number) => void,
): Promise<Weights> {
  const random = seededRandom("training");
  const optimizers = {
    policy: new Optimizer(POLICY_SHAPE, random, start?.policy),
    forecast: new Optimizer(FORECAST_SHAPE, random, start?.forecast),
  };
  const weights = { policy: optimizers.policy.weights, forecast: optimizers.forecast.weights };
  const steps = terms.flatMap(stepsOf);
  const pupils = range(PUPILS).map(enroll);
  const setLesson = (index: number): void => {
    const step = steps[index];
    if (!step) return;
    pupils.forEach(({ child }, pupil) =>
      child.send({ ...step, ...manner, weights, seed: `${prefix}${index} ${pupil}` } satisfies Lesson),
    );
  };

  try {
    setLesson(0);
    for (const [index, { rates }] of steps.entries()) {
      // Lessons are set one step ahead, so that no pupil waits.
      setLesson(index + 1);
      const slopes = await Promise.all(pupils.map(({ nextSlopes }) => nextSlopes()));
      for (const name of ["policy", "forecast"] as const) {
        optimizers[name].step(
          slopes.map((slope) => slope[name]),
          rates[name],
        );
      }
      onStep(index + 1);
    }
    return weights;
  } finally {
    for (const { child } of pupils) child.kill();
  }
}
