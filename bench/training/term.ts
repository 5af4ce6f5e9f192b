import type { Position } from "../../engine/lost-cities/computer/position";
import { HAND_SIZES, type PresetName } from "../../engine/lost-cities/presets";
import { pickOne, type Random } from "../../engine/random";
import { baselineAction, baselineStyle, type Style } from "../arena/lost-cities/baseline";
import { Pupil, type Learners, type Lesson } from "./pupil";
import { dealPosition, type Chooser } from "./rounds";

/** A stretch of training. */
export interface Term extends Pick<Lesson, "curiosity" | "blame" | "studied"> {
  seed: string;
  rounds: number;
  /** In this many rounds at its start, the pupil copies its sparring partners. */
  imitated: number;
  /** In this many rounds at its start, only the forecast learns. */
  settling: number;
  /** The networks that start afresh, and their widths. */
  fresh: Partial<Record<keyof Learners, number>>;
  /** The share of later rounds that have a sparring partner. In the rest it plays itself. */
  sparring: number;
  rate: number;
  /** The rate and the curiosity fall to almost nothing over this many rounds. */
  fade: number;
}

const BATCH = 32;
const IMITATION_BATCH = 4;
const ODD_HANDS = 0.15;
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

/** A player of the baseline's kind with other constants, so that the pupil does not only know itself. */
function sparringPartner(position: Position, random: Random): Chooser {
  const varied = Object.entries(baselineStyle(position)).map(([key, value]) => [
    key,
    value * (0.8 + 0.4 * random()),
  ]);
  const style = Object.fromEntries(varied) as Style;
  return (position) => baselineAction(position, style);
}

function lessonFor(term: Term, round: number, position: Position, random: Random): Lesson {
  const curiosity = term.curiosity * (1 - (0.8 * round) / term.fade);
  const { blame, studied } = term;
  if (round <= term.imitated) {
    return {
      players: [sparringPartner(position, random), sparringPartner(position, random)],
      imitates: true,
      curiosity,
      blame,
      studied,
    };
  }
  const players: Lesson["players"] = [null, null];
  if (random() < term.sparring) players[round % 2] = sparringPartner(position, random);
  return { players, imitates: false, curiosity, blame, studied };
}

export function teach(
  learners: Learners,
  term: Term,
  random: Random,
  onProgress: (round: number) => void,
): void {
  const pupil = new Pupil(learners, random);
  for (let round = 1; round <= term.rounds; round++) {
    const preset = pickOne(PRESETS, random);
    const position = dealPosition(
      preset,
      random,
      random() < ODD_HANDS ? pickOne(HAND_SIZES, random) : undefined,
    );
    pupil.study(position, lessonFor(term, round, position, random));
    if (round % (round <= term.imitated ? IMITATION_BATCH : BATCH) === 0) {
      const rate = term.rate * (1.02 - round / term.fade);
      for (const learner of Object.values(learners)) {
        learner.learn(round > term.settling || learner === learners.forecast ? rate : 0);
      }
    }
    onProgress(round);
  }
}
