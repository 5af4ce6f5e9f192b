import { Rows, Sheet } from "./sheet";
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
  | { kind: "weighed"; from: Sheet; weights: number }
  | { kind: "owners" | "owned"; from: Sheet; weights: null };

export interface Layer {
  sheet: Sheet;
  feeds: Feed[];
  isRectified: boolean;
}

/** Weights, with a row for each input. */
export interface Matrix {
  place: number;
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
 * Looks at each suit, then at all of them together, then at each again and at single cards. Every suit meets the same
 * weights, so they are treated alike. To ask: `begin`, add rows and fill them in, `think`, and read the answers.
 */
export class Network {
  readonly cells: Float32Array;
  readonly suitAnswers: Sheet;
  readonly cardAnswers: Sheet;
  readonly matrices: Matrix[] = [];
  protected readonly layers: Layer[] = [];
  protected readonly round: Sheet;
  protected readonly suits: Sheet;
  protected readonly cards: Sheet;

  constructor(
    { inputs, hidden, suitAnswers, cardAnswers }: Shape,
    protected readonly workspace = new Workspace(PAGES),
    questions = 1,
  ) {
    this.cells = workspace.cells;
    const round = (this.round = new Sheet(workspace, new Rows(workspace, questions), inputs.round));
    const suits = (this.suits = new Sheet(workspace, new Rows(workspace, questions * SUITS), inputs.suit));
    const cards = (this.cards = new Sheet(workspace, new Rows(workspace, questions * CARDS), inputs.card));
    const owners = (from: Sheet): Feed => ({ kind: "owners", from, weights: null });

    const setting = this.layer(round, hidden, false, [round]);
    const glance = this.layer(suits, hidden, true, [suits], owners(setting));
    const together = this.layer(round, hidden, false, [], { kind: "owned", from: glance, weights: null });
    const overview = this.layer(round, hidden, true, [round, together]);
    const advice = this.layer(round, hidden, false, [overview]);
    const study = this.layer(suits, hidden, true, [glance], owners(advice));
    this.suitAnswers = this.cardAnswers = this.layer(suits, suitAnswers, false, [study]);
    if (cardAnswers === 0) return;
    const verdict = this.layer(cards, suitAnswers, true, [cards], owners(this.suitAnswers));
    this.cardAnswers = this.layer(cards, cardAnswers, false, [verdict]);
  }

  /** Takes all the weights, matrix after matrix. */
  load(weights: ArrayLike<number>): this {
    let next = 0;
    for (const { place, rows, width } of this.matrices) {
      for (let cell = place; cell < place + rows * width; cell++) this.cells[cell] = weights[next++] ?? 0;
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
    return round.place(round.rows.add(0));
  }

  addSuit(): number {
    return this.suits.place(this.suits.rows.add(this.round.rows.first));
  }

  addCard(suit: number): number {
    return this.cards.place(this.cards.rows.add(this.suits.rows.first + suit));
  }

  think(): void {
    for (const { sheet, feeds, isRectified } of this.layers) {
      sheet.clear();
      for (const feed of feeds) {
        if (feed.kind === "weighed") sheet.addProduct(feed.from, feed.weights);
        else if (feed.kind === "owners") sheet.addOwners(feed.from);
        else sheet.addOwned(feed.from);
      }
      if (isRectified) sheet.gate(sheet);
    }
  }

  private layer(
    { rows }: Sheet,
    width: number,
    isRectified: boolean,
    weighed: Sheet[],
    ...others: Feed[]
  ): Sheet {
    if (width % 4 !== 0 || weighed.some((from) => from.width > MAX_DEPTH)) {
      throw new RangeError(`A layer's width must be a multiple of 4, and its inputs at most ${MAX_DEPTH}.`);
    }
    const feeds = weighed.map((from): Feed => {
      const place = this.workspace.reserve(from.width * width);
      const weighsSums = this.layers.some(({ sheet, feeds }) => sheet === from && feeds[0]?.kind === "owned");
      this.matrices.push({ place, rows: from.width, width, weighsSums });
      return { kind: "weighed", from, weights: place };
    });
    const sheet = new Sheet(this.workspace, rows, width);
    this.layers.push({ sheet, feeds: [...feeds, ...others], isRectified });
    return sheet;
  }
}
