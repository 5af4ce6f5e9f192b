import assembled from "./kernel.json" with { type: "json" };

/** What `kernel.wat` exports. No count may be zero. */
interface Kernel {
  clear(at: number, size: number): void;
  gate(at: number, gates: number, size: number): void;
  add(to: number, toRows: number, from: number, fromRows: number, rows: number, width: number): void;
  multiply(
    to: number,
    left: number,
    along: number,
    down: number,
    right: number,
    rows: number,
    depth: number,
    width: number,
  ): void;
}

/** Bytes in a cell, and in a page of memory. */
export const CELL = 4;
const PAGE = 65_536;
/** The most inputs that a layer can have. The kernel lists a row's nonzero inputs in the first `SCRATCH` cells. */
export const MAX_DEPTH = 512;
const SCRATCH = 2 * MAX_DEPTH;
/** The cells in a cache line. Every allocation is aligned to one. */
const LINE = 16;

const compiled = new WebAssembly.Module(Uint8Array.from(atob(assembled), (byte) => byte.charCodeAt(0)));

/** Memory that the kernel and TypeScript both work in. */
export class Workspace {
  readonly kernel: Kernel;
  readonly cells: Float32Array;
  readonly integers: Int32Array;
  private used = SCRATCH;

  constructor(pages: number) {
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    this.kernel = new WebAssembly.Instance(compiled, { host: { memory } }).exports as unknown as Kernel;
    this.cells = new Float32Array(memory.buffer);
    this.integers = new Int32Array(memory.buffer);
  }

  /** Allocates cells, which are never freed. Returns the offset of the first. */
  reserve(count: number): number {
    const offset = this.used;
    this.used += Math.ceil(count / LINE) * LINE;
    if (this.used > this.cells.length) throw new RangeError(`${(this.used * CELL) / PAGE} pages are needed.`);
    return offset;
  }
}
