import type { Card } from "./cards";

export interface Cell {
  cards?: Card[];
  text?: string;
}

export interface Grid {
  /** Empty for a plain list, whose rows have one cell each. */
  head: string[];
  rows: { label: string; cells: Cell[] }[];
}

/** A view as any medium can show it, so that mail need not know the game. */
export interface Postcard {
  /** What happened since this seat last moved. Public facts only: it also serves as the preview line. */
  news: string[];
  /** The table or, once the round is over, how its result came about. */
  table: Grid;
  notes: string[];
  /** The cards that only this seat sees. */
  held: { label: string; cards: Card[] }[];
}
