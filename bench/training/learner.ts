import { Network, type Layer, type Shape } from "../../engine/lost-cities/computer/network/network";
import { Sheet, type Rows } from "../../engine/lost-cities/computer/network/sheet";
import { CELL, Workspace } from "../../engine/lost-cities/computer/network/workspace";

const QUESTIONS = 256;
const PAGES = 768;
/** So many rows at a time fit the processor's nearest cache. */
const CHUNK = 48;

/** Where a question's answers lie among those kept. */
export interface Kept {
  suit: number;
  card: number;
}

/** Says that a kept answer should have been higher, or lower if `by` is negative. */
export type Push = (answers: Sheet, row: number, column: number, by: number) => void;

/** A network that keeps what it was asked in a round, so that it can be corrected afterwards. */
export class Learner extends Network {
  /** For each layer, which way its numbers should move. */
  private readonly pushes = new Map<Sheet, Sheet>();
  /** For each matrix, by its place: the places of its transpose, and of the pushes on its weights. */
  private readonly twins = new Map<number, { transpose: number; slope: number }>();
  private readonly allRows: Rows[] = [this.round.rows, this.suits.rows, this.cards.rows];

  constructor(shape: Shape) {
    super(shape, new Workspace(PAGES), QUESTIONS);
    const { workspace } = this;
    for (const { sheet } of this.layers)
      this.pushes.set(sheet, new Sheet(workspace, sheet.rows, sheet.width));
    for (const { place, rows, width } of this.matrices) {
      this.twins.set(place, {
        transpose: workspace.reserve(rows * width),
        slope: workspace.reserve(rows * width),
      });
    }
  }

  /** Also starts the slope afresh. */
  override load(weights: ArrayLike<number>): this {
    super.load(weights);
    const { cells } = this;
    for (const { place, rows, width } of this.matrices) {
      const { transpose, slope } = found(this.twins, place);
      cells.fill(0, slope, slope + rows * width);
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < width; column++) {
          cells[transpose + column * rows + row] = cells[place + row * width + column] ?? 0;
        }
      }
    }
    return this;
  }

  /** Keeps the last question, unless the round is so long that there is no room. */
  keep(): Kept | null {
    if (this.round.rows.end === QUESTIONS) return null;
    const kept = { suit: this.suits.rows.first, card: this.cards.rows.first };
    for (const rows of this.allRows) rows.first = rows.end;
    return kept;
  }

  /** Runs `correct`, which pushes kept answers up or down, adds what follows to the slope, and forgets the questions. */
  learn(correct: (push: Push) => void): void {
    const { cells, pushes } = this;
    for (const rows of this.allRows) [rows.first, rows.end] = [0, rows.first];
    for (const sheet of pushes.values()) sheet.clear();
    correct((answers, row, column, by) => {
      const cell = found(pushes, answers).place(row) + column;
      cells[cell] = (cells[cell] ?? 0) + by;
    });
    for (const layer of this.layers.toReversed()) this.passBack(layer);
    for (const rows of this.allRows) rows.end = 0;
  }

  /** The way that each weight should move, in the order that `load` takes them. */
  slope(): Float32Array {
    const slope = new Float32Array(this.matrices.reduce((size, { rows, width }) => size + rows * width, 0));
    let next = 0;
    for (const { place, rows, width } of this.matrices) {
      const from = found(this.twins, place).slope;
      slope.set(this.cells.subarray(from, from + rows * width), next);
      next += rows * width;
    }
    return slope;
  }

  private passBack({ sheet, feeds, isRectified }: Layer): void {
    const push = found(this.pushes, sheet);
    if (isRectified) push.gate(sheet);
    for (const feed of feeds) {
      const earlier = this.pushes.get(feed.from);
      if (feed.kind === "weighed") {
        const { transpose, slope } = found(this.twins, feed.weights);
        this.addSlope(slope, feed.from, push);
        earlier?.addProduct(push, transpose);
      } else if (feed.kind === "owners") earlier?.addOwned(push);
      else earlier?.addOwners(push);
    }
  }

  private addSlope(slope: number, from: Sheet, push: Sheet): void {
    for (let row = 0, { end } = from.rows; row < end; row += CHUNK) {
      this.workspace.kernel.multiply(
        slope * CELL,
        from.place(row) * CELL,
        from.width * CELL,
        CELL,
        push.place(row) * CELL,
        from.width,
        Math.min(CHUNK, end - row),
        push.width * CELL,
      );
    }
  }
}

function found<Key, Value>(map: Map<Key, Value>, key: Key): Value {
  const value = map.get(key);
  if (value === undefined) throw new RangeError("That is no part of this network.");
  return value;
}
