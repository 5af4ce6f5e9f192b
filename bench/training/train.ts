import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { z } from "zod";
import { progressReporter } from "../../cli/progress";
import { sum } from "../../engine/lists";
import { train } from "./course";
import { COURSES } from "./courses";
import type { Weights } from "./rollout-worker";

// Writes the Lost Cities computer's weights. Each course's result is saved, so that `--resume` can skip it.

const WEIGHTS_FILE = "engine/lost-cities/computer/weights.json";
const FOLDER = ".training";

const fileOf = (course: number): string => `${FOLDER}/course-${course}.json`;
const stored = z
  .array(z.int())
  .transform((thousandths) => Float32Array.from(thousandths, (weight) => weight / 1000));

function load(file: string): Weights {
  return z.object({ policy: stored, forecast: stored }).parse(JSON.parse(readFileSync(file, "utf8")));
}

function save(file: string, { policy, forecast }: Weights): void {
  const thousandths = (weights: Float32Array): number[] =>
    Array.from(weights, (weight) => Math.round(1000 * weight));
  writeFileSync(
    file,
    `${JSON.stringify({ policy: thousandths(policy), forecast: thousandths(forecast) })}\n`,
  );
}

const flags = process.argv.slice(2);
if (flags.some((flag) => flag !== "--resume")) {
  console.error("Usage: npm run train [-- --resume]");
  process.exit(2);
}

mkdirSync(FOLDER, { recursive: true });
let isSkipping = flags.includes("--resume");
for (const [index, course] of COURSES.entries()) {
  isSkipping &&= existsSync(fileOf(index + 1));
  console.error(`Course ${index + 1} of ${COURSES.length}${isSkipping ? " is done." : ""}`);
  if (isSkipping) continue;
  const total = sum(course.terms.map(({ steps }) => steps));
  const start = index === 0 ? null : load(fileOf(index));
  save(fileOf(index + 1), await train(course, start, progressReporter(total)));
}
copyFileSync(fileOf(COURSES.length), WEIGHTS_FILE);
