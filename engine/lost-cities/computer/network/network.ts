import { Rows, Matrix } from "./matrix";
import { MAX_DEPTH, Workspace } from "./workspace";

/** The widths of a network's layers. All but the inputs' are multiples of 4, and quickest as multiples of 32. */
export interface Shape {
  inputs: { round: number; suit: number; card: number };
  hidden: number;
  suitAnswers: number;
  /** 0 in a network that is not asked about cards. */
  cardAnswers: number;
}

/** What a layer takes from an earlier one: its product with weights, or rows as they are. */
export type Feed =
  | { kind: "weighed"; from: Matrix; weights: number }
  | { kind: "owners" | "owned"; from: Matrix; weights: null };

export interface Layer {
  matrix: Matrix;
  feeds: Feed[];
  isRectified: boolean;
}

/** Weights, with a row for each input. */
export interface WeightMatrix {
  offset: number;
  rows: number;
  width: number;
  /** Whether its inputs are sums over the suits, and so several times as large as others. */
  weighsSums: boolean;
}

/** The most suits and cards in one question. */
const SUITS = 6;
const CARDS = 78;
const PAGES = 16;

/**
 * Looks at each suit, then at all of them suitSum, then at each again and at single cards. Every suit meets the same
 * weights, so they are treated alike. To ask: `begin`, add rows and fill them in, `forward`, and read the answers.
 */
export class Network {
  readonly cells: Float32Array;
  readonly suitAnswers: Matrix;
  readonly cardAnswers: Matrix;
  readonly weightMatrices: WeightMatrix[] = [];
  protected readonly layers: Layer[] = [];
  protected readonly round: Matrix;
  protected readonly suits: Matrix;
  protected readonly cards: Matrix;

  constructor(
    { inputs, hidden, suitAnswers, cardAnswers }: Shape,
    protected readonly workspace = new Workspace(PAGES),
    questions = 1,
  ) {
    this.cells = workspace.cells;
    const round = (this.round = new Matrix(workspace, new Rows(workspace, questions), inputs.round));
    const suits = (this.suits = new Matrix(workspace, new Rows(workspace, questions * SUITS), inputs.suit));
    const cards = (this.cards = new Matrix(workspace, new Rows(workspace, questions * CARDS), inputs.card));
    const owners = (from: Matrix): Feed => ({ kind: "owners", from, weights: null });

    const roundContext = this.layer(round, hidden, false, [round]);
    const suitHidden = this.layer(suits, hidden, true, [suits], owners(roundContext));
    const suitSum = this.layer(round, hidden, false, [], { kind: "owned", from: suitHidden, weights: null });
    const roundHidden = this.layer(round, hidden, true, [round, suitSum]);
    const feedback = this.layer(round, hidden, false, [roundHidden]);
    const suitRefined = this.layer(suits, hidden, true, [suitHidden], owners(feedback));
    this.suitAnswers = this.cardAnswers = this.layer(suits, suitAnswers, false, [suitRefined]);
    if (cardAnswers === 0) return;
    const cardHidden = this.layer(cards, suitAnswers, true, [cards], owners(this.suitAnswers));
    this.cardAnswers = this.layer(cards, cardAnswers, false, [cardHidden]);
  }

  /** Takes all the weights, matrix after matrix. */
  load(weights: ArrayLike<number>): this {
    let next = 0;
    for (const { offset, rows, width } of this.weightMatrices) {
      for (let cell = offset; cell < offset + rows * width; cell++) this.cells[cell] = weights[next++] ?? 0;
    }
    if (next !== weights.length)
      throw new RangeError(`The network has ${next} weights, not ${weights.length}.`);
    return this;
  }

  /** Starts a question. This and the next two give the cell where the new row's inputs go. */
  begin(): number {
    const { round, suits, cards } = this;
    round.rows.end = round.rows.first;
    suits.rows.end = suits.rows.first;
    cards.rows.end = cards.rows.first;
    return round.offsetOf(round.rows.add(0));
  }

  addSuit(): number {
    return this.suits.offsetOf(this.suits.rows.add(this.round.rows.first));
  }

  addCard(suit: number): number {
    return this.cards.offsetOf(this.cards.rows.add(this.suits.rows.first + suit));
  }

  forward(): void {
    for (const { matrix, feeds, isRectified } of this.layers) {
      matrix.clear();
      for (const feed of feeds) {
        if (feed.kind === "weighed") matrix.addProduct(feed.from, feed.weights);
        else if (feed.kind === "owners") matrix.addOwners(feed.from);
        else matrix.addOwned(feed.from);
      }
      if (isRectified) matrix.gate(matrix);
    }
  }

  private layer(
    { rows }: Matrix,
    width: number,
    isRectified: boolean,
    weighed: Matrix[],
    ...others: Feed[]
  ): Matrix {
    if (width % 4 !== 0 || weighed.some((from) => from.width > MAX_DEPTH)) {
      throw new RangeError(`A layer's width must be a multiple of 4, and its inputs at most ${MAX_DEPTH}.`);
    }
    const feeds = weighed.map((from): Feed => {
      const offset = this.workspace.reserve(from.width * width);
      const weighsSums = this.layers.some(
        ({ matrix, feeds }) => matrix === from && feeds[0]?.kind === "owned",
      );
      this.weightMatrices.push({ offset, rows: from.width, width, weighsSums });
      return { kind: "weighed", from, weights: offset };
    });
    const matrix = new Matrix(this.workspace, rows, width);
    this.layers.push({ matrix, feeds: [...feeds, ...others], isRectified });
    return matrix;
  }
}
