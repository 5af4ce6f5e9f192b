import { fork, type ChildProcess } from "node:child_process";
import { on } from "node:events";
import { range } from "../../engine/lists";
import { FORECAST_SHAPE } from "../../engine/lost-cities/computer/forecast";
import { POLICY_SHAPE } from "../../engine/lost-cities/computer/policy";
import { seededRandom } from "../../engine/random";
import { Optimizer } from "./optimizer";
import type { Batch, Weights } from "./rollout-worker";

/** One phase of a course. Each pair of numbers is a schedule that moves linearly from the first to the second. */
export interface Term {
  steps: number;
  /** The rounds that each worker plays for a step. */
  rounds: number;
  imitates: boolean;
  curiosity: [number, number];
  rates: Record<keyof Weights, [number, number]>;
}

export interface Course extends Pick<Batch, "namesPartner" | "blame"> {
  /** The start of each batch's seed. */
  prefix: string;
  terms: Term[];
}

type Step = Pick<Batch, "rounds" | "imitates" | "curiosity"> & { rates: Record<keyof Weights, number> };

/** Worker processes. The number is fixed rather than taken from the machine, because it affects the weights. */
const WORKERS = 2;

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

function startWorker(): { child: ChildProcess; nextGradients: () => Promise<Weights> } {
  const child = fork(new URL("job.ts", import.meta.url), {
    execArgv: ["--import", "tsx"],
    serialization: "advanced",
  });
  const answers = on(child, "message", { close: ["exit"] });
  const nextGradients = async (): Promise<Weights> => {
    const { done, value } = await answers.next();
    if (done) throw new Error("A worker has stopped.");
    return value[0] as Weights;
  };
  return { child, nextGradients };
}

/** Trains both networks, from `start` or from random weights. Everything is seeded, so a run repeats exactly. */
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
  const workers = range(WORKERS).map(startWorker);
  const sendBatch = (index: number): void => {
    const step = steps[index];
    if (!step) return;
    workers.forEach(({ child }, worker) =>
      child.send({ ...step, ...manner, weights, seed: `${prefix}${index} ${worker}` } satisfies Batch),
    );
  };

  try {
    sendBatch(0);
    for (const [index, { rates }] of steps.entries()) {
      // Send each batch one step early, so that no worker is idle during the update.
      sendBatch(index + 1);
      const gradients = await Promise.all(workers.map(({ nextGradients }) => nextGradients()));
      for (const name of ["policy", "forecast"] as const) {
        optimizers[name].step(
          gradients.map((gradient) => gradient[name]),
          rates[name],
        );
      }
      onStep(index + 1);
    }
    return weights;
  } finally {
    for (const { child } of workers) child.kill();
  }
}
