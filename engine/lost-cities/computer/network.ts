/** A network's inputs come in three groups: about the round, about one suit, and about one card of it. */
export const GROUPS = { round: 0, suit: 1, card: 2 } as const;
export const FIRST_INPUT = { round: 0, suit: 20, card: 44 } as const;
export const INPUTS = 62;
const BOUNDS = Int32Array.of(FIRST_INPUT.round, FIRST_INPUT.suit, FIRST_INPUT.card, INPUTS);

export const OUTPUTS = 2;

/**
 * One hidden layer of rectifiers, asked about one card at a time, so that it treats all suits alike. The sums for
 * the round serve every suit, and those for a suit serve each of its cards.
 */
export class Network {
  readonly inputs = new Float64Array(INPUTS);
  /** A row of `width` for each input, then one for each output. */
  readonly weights: Float64Array;
  /** A multiple of 8. */
  readonly width: number;
  /** A row of zeros, then the hidden sums up to and including each group. */
  protected readonly sums: Float64Array;
  /** Room for a list of the inputs that are not zero. */
  protected readonly live = new Int32Array(INPUTS);

  constructor(weights: ArrayLike<number>) {
    this.weights = Float64Array.from(weights);
    this.width = weights.length / (INPUTS + OUTPUTS);
    this.sums = new Float64Array(4 * this.width);
  }

  /** Takes in a group's inputs. Most of a playout is spent here, so it skips zeros and sums eight units at once. */
  absorb(group: number): void {
    const { inputs, weights, sums, live, width } = this;
    let count = 0;
    for (let input = BOUNDS[group] ?? 0, end = BOUNDS[group + 1] ?? 0; input < end; input++) {
      if (inputs[input] !== 0) live[count++] = input;
    }
    for (let unit = 0; unit < width; unit += 8) {
      const from = group * width + unit;
      let a = sums[from] ?? 0;
      let b = sums[from + 1] ?? 0;
      let c = sums[from + 2] ?? 0;
      let d = sums[from + 3] ?? 0;
      let e = sums[from + 4] ?? 0;
      let f = sums[from + 5] ?? 0;
      let g = sums[from + 6] ?? 0;
      let h = sums[from + 7] ?? 0;
      for (let index = 0; index < count; index++) {
        const input = live[index] ?? 0;
        const x = inputs[input] ?? 0;
        const row = (input * width + unit) & 0xffff;
        a += x * (weights[row] ?? 0);
        b += x * (weights[row + 1] ?? 0);
        c += x * (weights[row + 2] ?? 0);
        d += x * (weights[row + 3] ?? 0);
        e += x * (weights[row + 4] ?? 0);
        f += x * (weights[row + 5] ?? 0);
        g += x * (weights[row + 6] ?? 0);
        h += x * (weights[row + 7] ?? 0);
      }
      const to = from + width;
      sums[to] = a;
      sums[to + 1] = b;
      sums[to + 2] = c;
      sums[to + 3] = d;
      sums[to + 4] = e;
      sums[to + 5] = f;
      sums[to + 6] = g;
      sums[to + 7] = h;
    }
  }

  /** The answer for the card last absorbed. */
  output(index: number): number {
    const { weights, sums, width } = this;
    const row = (INPUTS + index) * width;
    let total = 0;
    for (let unit = 0; unit < width; unit++) {
      const sum = sums[3 * width + unit] ?? 0;
      // Twice the rectifier, with no branch to mispredict.
      total += (sum + Math.abs(sum)) * (weights[row + unit] ?? 0);
    }
    return total / 2;
  }
}
