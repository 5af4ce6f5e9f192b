import { Network, type WeightMatrix, type Shape } from "../../engine/lost-cities/computer/network/network";
import { CELL, Workspace } from "../../engine/lost-cities/computer/network/workspace";
import type { Random } from "../../engine/random";

const MOMENTUM = 0.9;
const DECAY = 0.04;
/** Repeating this odd polynomial takes a matrix's singular values close to 1. */
const POLYNOMIAL = [3.4445, -4.775, 2.0315] as const;
const REPEATS = 5;
/** The cells of the largest matrix, or of its square. */
const ROOM = 160 * 160;

/** Updates a network's weights by Muon, which is momentum with each matrix's update made nearly orthogonal. */
export class Optimizer {
  readonly weights: Float32Array;
  private readonly sizes: WeightMatrix[];
  private readonly momentum: Float32Array;
  private readonly workspace = new Workspace(8);
  private readonly offsets = {
    step: this.workspace.reserve(ROOM),
    next: this.workspace.reserve(ROOM),
    square: this.workspace.reserve(ROOM),
    factor: this.workspace.reserve(ROOM),
  };

  /** Starts from `start`, or else from random weights. */
  constructor(shape: Shape, random: Random, start?: Float32Array) {
    this.sizes = new Network(shape).weightMatrices;
    if (this.sizes.some(({ rows, width }) => Math.max(rows, width) * width > ROOM)) {
      throw new RangeError("The optimizer has no room for a matrix of this network.");
    }
    this.weights = Float32Array.from(
      start ??
        this.sizes.flatMap(({ rows, width, weighsSums }, index) => {
          const reach = (index === this.sizes.length - 1 ? 0.1 : weighsSums ? 0.4 : 1.5) / Math.sqrt(rows);
          return Array.from({ length: rows * width }, () => reach * (2 * random() - 1));
        }),
    );
    this.momentum = new Float32Array(this.weights.length);
  }

  step(gradients: readonly Float32Array[], rate: number): void {
    const { weights, momentum } = this;
    const { cells } = this.workspace;
    let first = 0;
    for (const { rows, width, weighsSums } of this.sizes) {
      const size = rows * width;
      const { step } = this.offsets;
      for (let index = 0; index < size; index++) {
        let gradient = 0;
        for (const share of gradients) gradient += share[first + index] ?? 0;
        momentum[first + index] = MOMENTUM * (momentum[first + index] ?? 0) + gradient;
        cells[step + index] = MOMENTUM * (momentum[first + index] ?? 0) + gradient;
      }
      this.orthogonalize(rows, width);
      const stride = (weighsSums ? 0.05 : 0.2) * Math.sqrt(Math.max(rows, width));
      for (let index = 0; index < size; index++) {
        const weight = weights[first + index] ?? 0;
        weights[first + index] = weight + rate * (stride * (cells[step + index] ?? 0) - DECAY * weight);
      }
      first += size;
    }
  }

  /** Makes the update nearly orthogonal, by Newton–Schulz iteration. */
  private orthogonalize(rows: number, width: number): void {
    const { cells, kernel } = this.workspace;
    const { step, next, square, factor } = this.offsets;
    const [linear, cubic, quintic] = POLYNOMIAL;
    const matrix = cells.subarray(step, step + rows * width);
    const line = width * CELL;
    let energy = 1e-12;
    for (let index = 0; index < matrix.length; index++) energy += (matrix[index] ?? 0) * (matrix[index] ?? 0);
    for (let index = 0, norm = Math.sqrt(energy); index < matrix.length; index++)
      matrix[index] = (matrix[index] ?? 0) / norm;
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      for (const offset of [square, factor]) kernel.clear(offset * CELL, width * line);
      kernel.multiply(square * CELL, step * CELL, line, CELL, step * CELL, width, rows, line);
      kernel.multiply(factor * CELL, square * CELL, CELL, line, square * CELL, width, width, line);
      for (let index = 0; index < width * width; index++) {
        cells[factor + index] = quintic * (cells[factor + index] ?? 0) + cubic * (cells[square + index] ?? 0);
      }
      for (let index = 0; index < width * width; index += width + 1)
        cells[factor + index] = (cells[factor + index] ?? 0) + linear;
      kernel.clear(next * CELL, rows * line);
      kernel.multiply(next * CELL, step * CELL, CELL, line, factor * CELL, rows, width, line);
      cells.copyWithin(step, next, next + rows * width);
    }
  }
}
