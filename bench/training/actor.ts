import { kindIn, suitIn, TAKE, valueIn, type Action } from "../../engine/lost-cities/computer/action";
import { rateUnseen } from "../../engine/lost-cities/computer/dealer";
import { holds, investmentsIn } from "../../engine/lost-cities/computer/holding";
import { ANSWERS, Policy, POLICY_SHAPE } from "../../engine/lost-cities/computer/policy";
import type { Position } from "../../engine/lost-cities/computer/position";
import type { Random } from "../../engine/random";
import { Learner } from "./learner";

/** The error in one of the policy's outputs: `perPoint` times the points that its turn gained, plus `outright`. */
interface Correction {
  turn: number;
  row: number;
  answer: number;
  perPoint: number;
  outright: number;
}

/** The cost in points of drawing from a pile, so that the policy does not learn to drag a round out for nothing. */
const TAKE_PENALTY = 0.1;
/**
 * To save time, a near-certain choice is only sometimes trained on, and then weighted up to keep the average.
 * Near-certain means that the other actions together had less than this probability.
 */
const WORTH_STUDYING = 0.15;
/** The weight of an error in guessing the other hand, relative to one point of score. */
const GUESS_WEIGHT = 3;

/** The policy network during training: the actor of an actor-critic pair. */
export class Actor {
  readonly learner = new Learner(POLICY_SHAPE);
  private readonly policy = new Policy(this.learner);
  private readonly chances = new Float64Array(this.policy.ratings.length);
  private corrections: Correction[] = [];

  /** Samples an action from the policy. `curiosity` is the entropy bonus, in points, which keeps it exploring. */
  choose(position: Position, turn: number, curiosity: number, random: Random): Action {
    const { actions, count } = this.policy.rate(position);
    const entropy = this.softmax();
    let chosen = 0;
    for (let index = 0, roll = random(); index < count; roll -= this.chance(index++))
      if (roll > 0) chosen = index;
    const action = actions[chosen] ?? 0;
    const share = Math.min(1, (1 - this.chance(chosen)) / WORTH_STUDYING);
    if (random() >= share) return action;
    const penalty = kindIn(action) === TAKE ? TAKE_PENALTY : 0;
    this.note(position, turn, (index) => {
      const chance = this.chance(index);
      const perPoint = (Number(index === chosen) - chance) / share;
      // The entropy bonus is added to the reward, so the choices that are skipped above need no term for it.
      return [perPoint, -perPoint * (penalty + curiosity * (Math.log(this.chance(chosen)) + entropy))];
    });
    return action;
  }

  imitate(position: Position, action: Action): void {
    const { actions, count } = this.policy.rate(position);
    if (count === 1 || !actions.subarray(0, count).includes(action)) return;
    this.softmax();
    this.note(position, 0, (index) => [0, Number(actions[index] === action) - this.chance(index)]);
  }

  guessHand(position: Position): void {
    const { mover } = position;
    const guesses = rateUnseen(this.learner, position, mover);
    const saved = this.learner.save();
    if (!saved) return;
    guesses.forEach(({ card, rating }, row) => {
      const suit = suitIn(card);
      const concealed = position.concealed(1 - mover, suit);
      const truth =
        valueIn(card) === 0
          ? investmentsIn(concealed) / investmentsIn(position.unseen(mover, suit))
          : Number(holds(concealed, valueIn(card)));
      const outright = GUESS_WEIGHT * (truth - 1 / (1 + Math.exp(-rating)));
      this.corrections.push({
        turn: 0,
        row: saved.card + row,
        answer: ANSWERS.inOtherHand,
        perPoint: 0,
        outright,
      });
    });
  }

  /** Ends a round, given the points that each turn gained its player. */
  learn(gains: readonly number[]): void {
    const { learner } = this;
    learner.learn((addError) => {
      for (const { turn, row, answer, perPoint, outright } of this.corrections) {
        addError(learner.cardAnswers, row, answer, perPoint * (gains[turn] ?? 0) + outright);
      }
    });
    this.corrections = [];
  }

  /** Turns the ratings into chances, and gives their entropy. */
  private softmax(): number {
    const { chances } = this;
    const { ratings, count } = this.policy;
    let best = -Infinity;
    let total = 0;
    let mean = 0;
    for (let index = 0; index < count; index++) best = Math.max(best, ratings[index] ?? 0);
    for (let index = 0; index < count; index++) {
      const rating = (ratings[index] ?? 0) - best;
      total += chances[index] = rating < -14 ? 0 : Math.exp(rating);
      mean += this.chance(index) * rating;
    }
    for (let index = 0; index < count; index++) chances[index] = this.chance(index) / total;
    return Math.log(total) - mean / total;
  }

  private chance(index: number): number {
    return this.chances[index] ?? 0;
  }

  private note({ mustLay }: Position, turn: number, errorOf: (index: number) => [number, number]): void {
    const { rows, answers, count } = this.policy;
    const saved = this.learner.save();
    if (!saved) return;
    for (let index = mustLay ? 0 : 1; index < count; index++) {
      const [perPoint, outright] = errorOf(index);
      if (Math.abs(perPoint) + Math.abs(outright) < 1e-4) continue;
      this.corrections.push({
        turn,
        row: saved.card + (rows[index] ?? 0),
        answer: answers[index] ?? 0,
        perPoint,
        outright,
      });
    }
  }
}
