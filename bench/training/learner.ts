import { Network, type Layer, type Shape } from "../../engine/lost-cities/computer/network/network";
import { Matrix, type Rows } from "../../engine/lost-cities/computer/network/matrix";
import { CELL, Workspace } from "../../engine/lost-cities/computer/network/workspace";

const QUERIES = 256;
const PAGES = 768;
/** This many rows fit the processor's L1 cache. */
const CHUNK = 48;

/** The first suit row and the first card row of a saved query. */
export interface SavedRows {
  suit: number;
  card: number;
}

/** Records that a saved output should have been higher by `by`, or lower if that is negative. */
export type AddError = (answers: Matrix, row: number, column: number, by: number) => void;

/** A network that saves its activations during a round, so that it can backpropagate once the result is known. */
export class Learner extends Network {
  /** For each layer, the error in each of its activations. */
  private readonly errors = new Map<Matrix, Matrix>();
  /** For each weight matrix, by its offset: the offsets of its transpose and of its gradient. */
  private readonly buffers = new Map<number, { transpose: number; gradient: number }>();
  private readonly allRows: Rows[] = [this.round.rows, this.suits.rows, this.cards.rows];

  constructor(shape: Shape) {
    super(shape, new Workspace(PAGES), QUERIES);
    const { workspace } = this;
    for (const { matrix } of this.layers)
      this.errors.set(matrix, new Matrix(workspace, matrix.rows, matrix.width));
    for (const { offset, rows, width } of this.weightMatrices) {
      this.buffers.set(offset, {
        transpose: workspace.reserve(rows * width),
        gradient: workspace.reserve(rows * width),
      });
    }
  }

  /** Also resets the gradient to zero. */
  override load(weights: ArrayLike<number>): this {
    super.load(weights);
    const { cells } = this;
    for (const { offset, rows, width } of this.weightMatrices) {
      const { transpose, gradient } = found(this.buffers, offset);
      cells.fill(0, gradient, gradient + rows * width);
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < width; column++) {
          cells[transpose + column * rows + row] = cells[offset + row * width + column] ?? 0;
        }
      }
    }
    return this;
  }

  /** Saves the last query. Returns null if the round is so long that there is no room. */
  save(): SavedRows | null {
    if (this.round.rows.end === QUERIES) return null;
    const saved = { suit: this.suits.rows.first, card: this.cards.rows.first };
    for (const rows of this.allRows) rows.first = rows.end;
    return saved;
  }

  /**
   * Lets `correct` record the errors in saved outputs, adds their effect to the gradient, and drops the saved
   * queries.
   */
  learn(correct: (addError: AddError) => void): void {
    const { cells, errors } = this;
    for (const rows of this.allRows) [rows.first, rows.end] = [0, rows.first];
    for (const matrix of errors.values()) matrix.clear();
    correct((answers, row, column, by) => {
      const cell = found(errors, answers).offsetOf(row) + column;
      cells[cell] = (cells[cell] ?? 0) + by;
    });
    for (const layer of this.layers.toReversed()) this.backpropagate(layer);
    for (const rows of this.allRows) rows.end = 0;
  }

  /** The direction in which each weight should move, in the order that `load` takes them. */
  gradient(): Float32Array {
    const gradient = new Float32Array(
      this.weightMatrices.reduce((size, { rows, width }) => size + rows * width, 0),
    );
    let next = 0;
    for (const { offset, rows, width } of this.weightMatrices) {
      const from = found(this.buffers, offset).gradient;
      gradient.set(this.cells.subarray(from, from + rows * width), next);
      next += rows * width;
    }
    return gradient;
  }

  private backpropagate({ matrix, feeds, isRectified }: Layer): void {
    const error = found(this.errors, matrix);
    if (isRectified) error.gate(matrix);
    for (const feed of feeds) {
      const earlier = this.errors.get(feed.from);
      if (feed.kind === "weighed") {
        const { transpose, gradient } = found(this.buffers, feed.weights);
        this.addGradient(gradient, feed.from, error);
        earlier?.addProduct(error, transpose);
      } else if (feed.kind === "owners") earlier?.addOwned(error);
      else earlier?.addOwners(error);
    }
  }

  private addGradient(gradient: number, from: Matrix, error: Matrix): void {
    for (let row = 0, { end } = from.rows; row < end; row += CHUNK) {
      this.workspace.kernel.multiply(
        gradient * CELL,
        from.offsetOf(row) * CELL,
        from.width * CELL,
        CELL,
        error.offsetOf(row) * CELL,
        from.width,
        Math.min(CHUNK, end - row),
        error.width * CELL,
      );
    }
  }
}

function found<Key, Value>(map: Map<Key, Value>, key: Key): Value {
  const value = map.get(key);
  if (value === undefined) throw new RangeError("That is no part of this network.");
  return value;
}
