import { writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { Network } from "../../engine/lost-cities/computer/network";
import { Policy } from "../../engine/lost-cities/computer/policy";
import type { Position } from "../../engine/lost-cities/computer/position";
import { HAND_SIZES, type PresetName } from "../../engine/lost-cities/presets";
import { pickOne, seededRandom } from "../../engine/random";
import { baselineAction, baselineStyle, type Style } from "../arena/lost-cities/baseline";
import { Learner } from "./learner";
import { Pupil, type Learners, type Lesson } from "./pupil";
import { dealPosition, spar, type Chooser } from "./rounds";

// Writes the Lost Cities computer's weights. Everything is seeded, so a run repeats them digit for digit.

const ROUNDS = 480_000;
const IMITATED_ROUNDS = 3000;
const BATCH = 32;
const WIDTH = 32;
const RATE = 0.005;
const CURIOSITY = 0.5;
const SPARRING = 0.25;
const REPORTS = 8;
const PRESETS: PresetName[] = [
  "published",
  "published",
  "published",
  "draw-first",
  "draw-first",
  "draw-first",
  "six-colors",
  "standard-deck",
];
const WEIGHTS_FILE = "engine/lost-cities/computer/weights.json";

const random = seededRandom("training");
const learners: Learners = {
  lay: Learner.fresh(WIDTH, random),
  draw: Learner.fresh(WIDTH / 2, random),
  forecast: Learner.fresh(WIDTH, random),
  suspicion: Learner.fresh(WIDTH / 2, random),
};

/** A player of the baseline's kind with other constants, so that the pupil does not only know itself. */
function sparringPartner(position: Position): Chooser {
  const varied = Object.entries(baselineStyle(position)).map(([key, value]) => [
    key,
    value * (0.8 + 0.4 * random()),
  ]);
  const style = Object.fromEntries(varied) as Style;
  return (position) => baselineAction(position, style);
}

function lessonFor(round: number, position: Position): Lesson {
  const curiosity = CURIOSITY * (1 - (0.8 * round) / ROUNDS);
  if (round <= IMITATED_ROUNDS) {
    return { players: [sparringPartner(position), sparringPartner(position)], imitates: true, curiosity };
  }
  const players: Lesson["players"] = [null, null];
  if (random() < SPARRING) players[round % 2] = sparringPartner(position);
  return { players, imitates: false, curiosity };
}

function report(round: number): void {
  const policy = new Policy(new Network(learners.lay.weights), new Network(learners.draw.weights));
  const results = (["published", "draw-first"] as const).map((preset) => {
    const { wins, margin } = spar(
      preset,
      (position) => policy.rate(position).best(),
      baselineAction,
      500,
      "report",
    );
    return `${preset} ${(100 * wins).toFixed(1)}%, ${margin.toFixed(1)} points`;
  });
  console.log(`${round} rounds. Against the baseline: ${results.join("; ")}`);
}

async function save(): Promise<void> {
  const rounded = Object.entries(learners).map(([name, { weights }]) => [
    name,
    Array.from(weights, (weight) => Number(weight.toFixed(3))),
  ]);
  const style = { ...(await resolveConfig(WEIGHTS_FILE)), parser: "json" };
  writeFileSync(WEIGHTS_FILE, await format(JSON.stringify(Object.fromEntries(rounded)), style));
}

const pupil = new Pupil(learners, random);
for (let round = 1; round <= ROUNDS; round++) {
  const position = dealPosition(
    pickOne(PRESETS, random),
    random,
    random() < 0.15 ? pickOne(HAND_SIZES, random) : undefined,
  );
  pupil.study(position, lessonFor(round, position));
  if (round % (round <= IMITATED_ROUNDS ? 4 : BATCH) === 0) {
    for (const learner of Object.values(learners)) learner.learn(RATE * (1.02 - round / ROUNDS));
  }
  if (round % (ROUNDS / REPORTS) === 0) {
    report(round);
    await save();
  }
}
