import { CELL, type Workspace } from "./workspace";

/** The rows shared by the matrices of one kind: a row for the round, for each suit, or for each card in the query. */
export class Rows {
  /** The current query's rows run from `first` to `end`. Only training keeps earlier queries' rows before them. */
  first = 0;
  end = 0;
  /**
   * The offsets of two integer lists: each row's own index, and the index of its owner (a suit's round, or a card's
   * suit).
   */
  readonly numbers: number;
  readonly owners: number;

  constructor(
    private readonly workspace: Workspace,
    readonly room: number,
  ) {
    this.numbers = workspace.reserve(room);
    this.owners = workspace.reserve(room);
    for (let row = 0; row < room; row++) workspace.integers[this.numbers + row] = row;
  }

  add(owner: number): number {
    if (this.end === this.room) throw new RangeError("The network has no room for another row.");
    this.workspace.integers[this.owners + this.end] = owner;
    return this.end++;
  }
}

/** A layer's activations, stored in the workspace. Its methods work on the current query's rows. */
export class Matrix {
  private readonly start: number;

  constructor(
    private readonly workspace: Workspace,
    readonly rows: Rows,
    readonly width: number,
  ) {
    this.start = workspace.reserve(rows.room * width);
  }

  /** The offset of a row's first cell in the workspace. */
  offsetOf(row: number): number {
    return this.start + row * this.width;
  }

  /** Reads a value. `row` counts from the current query's first row. */
  read(row: number, column: number): number {
    return this.workspace.cells[this.offsetOf(this.rows.first + row) + column] ?? 0;
  }

  clear(): void {
    if (this.count > 0) this.workspace.kernel.clear(this.address, this.count * this.width * CELL);
  }

  /** Zeroes each value where `gates` is not positive. Gating a matrix by itself is ReLU. */
  gate(gates: Matrix): void {
    if (this.count > 0)
      this.workspace.kernel.gate(this.address, gates.address, this.count * this.width * CELL);
  }

  /** Adds the product of `from` and the weight matrix at the offset `weights`. */
  addProduct(from: Matrix, weights: number): void {
    const { address, count, width } = this;
    if (count === 0) return;
    const down = from.width * CELL;
    this.workspace.kernel.multiply(
      address,
      from.address,
      CELL,
      down,
      weights * CELL,
      count,
      from.width,
      width * CELL,
    );
  }

  /** Adds to each row the row of its owner. */
  addOwners(from: Matrix): void {
    const { rows } = this;
    this.addRows(rows.numbers, from, rows.owners, rows);
  }

  /** Adds to each row all the rows that it owns. */
  addOwned(from: Matrix): void {
    const { rows } = from;
    this.addRows(rows.owners, from, rows.numbers, rows);
  }

  private addRows(toList: number, from: Matrix, fromList: number, { first, end }: Rows): void {
    if (first === end) return;
    this.workspace.kernel.add(
      this.start * CELL,
      (toList + first) * CELL,
      from.start * CELL,
      (fromList + first) * CELL,
      end - first,
      this.width * CELL,
    );
  }

  private get address(): number {
    return this.offsetOf(this.rows.first) * CELL;
  }

  private get count(): number {
    return this.rows.end - this.rows.first;
  }
}
