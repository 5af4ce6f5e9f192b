import { Rows, Matrix } from "./matrix";
import { MAX_DEPTH, Workspace } from "./workspace";

/** The widths of a network's layers. All but the inputs must be multiples of 4, and multiples of 32 are fastest. */
export interface Shape {
  inputs: { round: number; suit: number; card: number };
  hidden: number;
  suitAnswers: number;
  /** 0 in a network that is not asked about cards. */
  cardAnswers: number;
}

/**
 * An input to a layer from an earlier one. "weighed" multiplies it by weights, "owners" copies each row to the rows
 * that it owns, and "owned" sums rows into their owner.
 */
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

/** The most suits and cards in one query. */
const SUITS = 6;
const CARDS = 78;
const PAGES = 16;

/**
 * A network that processes each suit, then their sum, then each suit again in the light of that sum, and last single
 * cards. All suits share the same weights, so they are treated alike. To query it, call `begin`, add rows and fill in
 * their inputs, call `forward`, and read the answers.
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
    queries = 1,
  ) {
    this.cells = workspace.cells;
    const round = (this.round = new Matrix(workspace, new Rows(workspace, queries), inputs.round));
    const suits = (this.suits = new Matrix(workspace, new Rows(workspace, queries * SUITS), inputs.suit));
    const cards = (this.cards = new Matrix(workspace, new Rows(workspace, queries * CARDS), inputs.card));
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

  /** Loads all the weights, in the order of `weightMatrices`. */
  load(weights: ArrayLike<number>): this {
    let next = 0;
    for (const { offset, rows, width } of this.weightMatrices) {
      for (let cell = offset; cell < offset + rows * width; cell++) this.cells[cell] = weights[next++] ?? 0;
    }
    if (next !== weights.length)
      throw new RangeError(`The network has ${next} weights, not ${weights.length}.`);
    return this;
  }

  /** Starts a query. Like `addSuit` and `addCard`, it returns the offset in `cells` for the new row's inputs. */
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
