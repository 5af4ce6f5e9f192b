import { DRAW } from "../../engine/lost-cities/computer/action";
import type { Position } from "../../engine/lost-cities/computer/position";
import { HAND_SIZES, type PresetName } from "../../engine/lost-cities/presets";
import { pickOne, seededRandom, type Random } from "../../engine/random";
import { baselineAction, baselineStyle, type Style } from "../arena/lost-cities/baseline";
import { Actor } from "./actor";
import { Critic } from "./critic";
import { dealPosition, type Chooser } from "./rounds";

export type Weights = Record<"policy" | "forecast", Float32Array>;

/** Some rounds to play with the same weights. */
export interface Batch {
  seed: string;
  weights: Weights;
  rounds: number;
  /** Whether the worker watches two sparring partners, and learns to copy them. */
  imitates: boolean;
  /** Whether the forecast is told which seat is a sparring partner's. */
  namesPartner: boolean;
  /** The λ of generalized advantage estimation: how much of each later turn's result is credited to a choice. */
  blame: number;
  /** The entropy bonus, in points. */
  curiosity: number;
}

/**
 * Four probabilities: that a round has a sparring partner, that it has an unusual hand size, that a turn trains the
 * forecast, and that a half-turn trains the guess at the other hand.
 */
const SPARRING = 0.3;
const ODD_HANDS = 0.12;
const FORECASTS_STUDIED = 0.35;
const HANDS_GUESSED = 0.02;

const PRESETS: PresetName[] = [
  ...Array<PresetName>(8).fill("published"),
  ...Array<PresetName>(6).fill("draw-first"),
  "six-colors",
  "standard-deck",
];

/** The baseline with its constants varied at random, so that the policy does not train only against itself. */
function sparringPartner(position: Position, random: Random): Chooser {
  const style: Style = { ...baselineStyle(position) };
  for (const key of Object.keys(style) as (keyof Style)[]) style[key] *= 0.75 + 0.5 * random();
  return (position) => baselineAction(position, style);
}

/** Plays rounds, and computes both networks' gradients from them. */
export class RolloutWorker {
  private readonly actor = new Actor();
  private readonly critic = new Critic();

  run(batch: Batch): Weights {
    const { actor, critic } = this;
    const random = seededRandom(batch.seed);
    actor.learner.load(batch.weights.policy);
    critic.learner.load(batch.weights.forecast);
    for (let round = 0; round < batch.rounds; round++) this.playRound(batch, random);
    return { policy: actor.learner.gradient(), forecast: critic.learner.gradient() };
  }

  private playRound({ imitates, namesPartner, blame, curiosity }: Batch, random: Random): void {
    const { actor, critic } = this;
    const handSize = random() < ODD_HANDS ? pickOne(HAND_SIZES, random) : undefined;
    const position = dealPosition(pickOne(PRESETS, random), random, handSize);
    const partnersSeat = random() < SPARRING ? pickOne([0, 1], random) : null;
    const partners = [0, 1].map((seat) =>
      imitates || seat === partnersSeat ? sparringPartner(position, random) : null,
    );
    for (let turn = -1; position.deckSize > 0;) {
      if (!position.isMidTurn()) {
        critic.watch(position, namesPartner ? partnersSeat : null, random() < FORECASTS_STUDIED);
        turn++;
      }
      if (random() < HANDS_GUESSED) actor.guessHand(position);
      const action = partners[position.mover]?.(position) ?? actor.choose(position, turn, curiosity, random);
      if (imitates) actor.imitate(position, action);
      if (action === DRAW) critic.watchDraw(position);
      position.apply(action);
    }
    actor.learn(critic.learn(position, blame));
  }
}
