import { Network, type Layer, type Shape } from "../../engine/lost-cities/computer/network/network";
import { Matrix, type Rows } from "../../engine/lost-cities/computer/network/matrix";
import { CELL, Workspace } from "../../engine/lost-cities/computer/network/workspace";

const QUESTIONS = 256;
const PAGES = 768;
/** So many rows at a time fit the processor's nearest cache. */
const CHUNK = 48;

/** Where a question's answers lie among those saved. */
export interface SavedRows {
  suit: number;
  card: number;
}

/** Says that a saved answer should have been higher, or lower if `by` is negative. */
export type AddError = (answers: Matrix, row: number, column: number, by: number) => void;

/** A network that keeps what it was asked in a round, so that it can be corrected afterwards. */
export class Learner extends Network {
  /** For each layer, which way its numbers should move. */
  private readonly errors = new Map<Matrix, Matrix>();
  /** For each matrix, by its offset: the offsets of its transpose, and of the errors on its weights. */
  private readonly buffers = new Map<number, { transpose: number; gradient: number }>();
  private readonly allRows: Rows[] = [this.round.rows, this.suits.rows, this.cards.rows];

  constructor(shape: Shape) {
    super(shape, new Workspace(PAGES), QUESTIONS);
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

  /** Also starts the gradient afresh. */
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

  /** Keeps the last question, unless the round is so long that there is no room. */
  save(): SavedRows | null {
    if (this.round.rows.end === QUESTIONS) return null;
    const saved = { suit: this.suits.rows.first, card: this.cards.rows.first };
    for (const rows of this.allRows) rows.first = rows.end;
    return saved;
  }

  /** Runs `correct`, which errors saved answers up or down, adds what follows to the gradient, and forgets the questions. */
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

  /** The way that each weight should move, in the order that `load` takes them. */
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
