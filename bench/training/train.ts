import { writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { seededRandom } from "../../engine/random";
import { showProgress } from "../arena/progress";
import { Learner } from "./learner";
import type { Learners } from "./pupil";
import { teach, type Term } from "./term";

// Writes the Lost Cities computer's weights. Everything is seeded, so a run repeats them digit for digit.

const WEIGHTS_FILE = "engine/lost-cities/computer/weights.json";
const TERMS: Term[] = [
  {
    seed: "training",
    fresh: { lay: 32, draw: 16, forecast: 32, suspicion: 16 },
    rounds: 120_000,
    imitated: 3000,
    settling: 0,
    sparring: 0.25,
    rate: 0.005,
    curiosity: 0.5,
    fade: 480_000,
    blame: 0.7,
    studied: 0.15,
  },
  {
    seed: "polish",
    fresh: {},
    rounds: 200_000,
    imitated: 0,
    settling: 0,
    sparring: 0.3,
    rate: 0.002,
    curiosity: 0.35,
    fade: 200_000,
    blame: 0.7,
    studied: 0.15,
  },
  // The first term's high rate silences half of the forecast's units, so a wider one is learned more gently.
  {
    seed: "foresight",
    fresh: { forecast: 48 },
    rounds: 200_000,
    imitated: 0,
    settling: 20_000,
    sparring: 0.4,
    rate: 0.0015,
    curiosity: 0.25,
    fade: 200_000,
    blame: 0.85,
    studied: 0.25,
  },
];

type Name = keyof Learners;

function forEachNetwork<T>(make: (name: Name) => T): Record<Name, T> {
  return { lay: make("lay"), draw: make("draw"), forecast: make("forecast"), suspicion: make("suspicion") };
}

function train(term: Term, start: Record<Name, number[]> | null): Record<Name, number[]> {
  const random = seededRandom(term.seed);
  const learners = forEachNetwork((name) => {
    const width = term.fresh[name];
    return width ? Learner.fresh(width, random) : new Learner(start?.[name] ?? []);
  });
  teach(learners, term, random, (round) => showProgress(round, term.rounds));
  return forEachNetwork((name) => Array.from(learners[name].weights, (weight) => Number(weight.toFixed(3))));
}

let weights: Record<Name, number[]> | null = null;
for (const term of TERMS) weights = train(term, weights);
const style = { ...(await resolveConfig(WEIGHTS_FILE)), parser: "json" };
writeFileSync(WEIGHTS_FILE, await format(JSON.stringify(weights), style));
