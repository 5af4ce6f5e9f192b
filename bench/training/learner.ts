import { GROUPS, INPUTS, Network, OUTPUTS } from "../../engine/lost-cities/computer/network";
import type { Random } from "../../engine/random";

const MAX_CARDS = 20_000;

/** A network that remembers what it was asked in a round, so that it can be corrected afterwards. */
export class Learner extends Network {
  /** How many answers it has given since `forget`. */
  answers = 0;
  private cards = 0;
  private readonly stride = INPUTS + this.width;
  private readonly tape = new Float64Array(MAX_CARDS * this.stride);
  /** For each answer, its card's place on the tape and which output it was. */
  private readonly asked = new Int32Array(2 * MAX_CARDS * OUTPUTS);
  private readonly hidden = this.sums.subarray(3 * this.width);
  private readonly slope = new Float64Array(this.weights.length);
  private readonly momentum = new Float64Array(this.weights.length);
  private readonly energy = new Float64Array(this.weights.length);
  private steps = 0;

  static fresh(width: number, random: Random): Learner {
    return new Learner(Array.from({ length: (INPUTS + OUTPUTS) * width }, () => (random() - 0.5) * 0.4));
  }

  override absorb(group: number): void {
    super.absorb(group);
    if (group !== GROUPS.card) return;
    this.tape.set(this.inputs, this.cards * this.stride);
    this.tape.set(this.hidden, this.cards++ * this.stride + INPUTS);
  }

  override output(index: number): number {
    this.asked[2 * this.answers] = (this.cards - 1) * this.stride;
    this.asked[2 * this.answers++ + 1] = index;
    return super.output(index);
  }

  forget(): void {
    this.cards = this.answers = 0;
  }

  /** Notes that an answer should have been higher, or lower if `push` is negative. */
  correct(answer: number, push: number): void {
    const { tape, weights, slope, live, width } = this;
    const card = this.asked[2 * answer] ?? 0;
    const row = (INPUTS + (this.asked[2 * answer + 1] ?? 0)) * width;
    let count = 0;
    for (let input = 0; input < INPUTS; input++) if (tape[card + input] !== 0) live[count++] = input;
    for (let unit = 0; unit < width; unit++) {
      const sum = tape[card + INPUTS + unit] ?? 0;
      if (sum <= 0) continue;
      slope[row + unit] = (slope[row + unit] ?? 0) + push * sum;
      const share = push * (weights[row + unit] ?? 0);
      for (let index = 0; index < count; index++) {
        const input = live[index] ?? 0;
        slope[input * width + unit] = (slope[input * width + unit] ?? 0) + share * (tape[card + input] ?? 0);
      }
    }
  }

  /** One step of Adam along the corrections so far. */
  learn(rate: number): void {
    const { weights, slope, momentum, energy } = this;
    const warmth = 1 - 0.99 ** ++this.steps;
    for (let index = 0; index < weights.length; index++) {
      const push = slope[index] ?? 0;
      const mean = (momentum[index] = 0.9 * (momentum[index] ?? 0) + 0.1 * push);
      const square = (energy[index] = 0.99 * (energy[index] ?? 0) + 0.01 * push * push);
      weights[index] = (weights[index] ?? 0) + (rate * mean) / (Math.sqrt(square / warmth) + 1e-6);
    }
    slope.fill(0);
  }
}
