import type { Seat } from "../../../engine/game";
import type { Context } from "../context";
import type { Table } from "../table/table";
import type { Call } from "./calls";

export const REMARK_KINDS = [
  "message",
  "call",
  "accepted",
  "disputed",
  "lapsed",
  "let-in",
  "shut-out",
  "more-time",
  "resignation",
  "time",
] as const;

/** A line of table talk: a message, or an event that everyone should know of. `messages/` words it. */
export interface Remark {
  number: number;
  is: (typeof REMARK_KINDS)[number];
  seat: Seat;
  /** The message, or the honor rule. */
  text: string;
  /** The other seat concerned. */
  about: Seat | null;
  /** Whether the message broke the game's etiquette, and its sender paid for that. */
  penalized: boolean;
  at: number;
}

export interface Talk {
  /** The last few remarks. The whole list is stored apart from the table. */
  latest: Remark[];
  calls: Call[];
  /** How many remarks each seat has made. A seat that has made none may be missing. */
  bySeat: Partial<Record<Seat, number>>;
}

const REMARKS_IN_TABLE = 3;

export function withRemark(
  table: Table,
  event: Pick<Remark, "is" | "seat"> & Partial<Remark>,
  { now }: Context,
): Table {
  const { latest, bySeat } = table.talk;
  const number = (latest.at(-1)?.number ?? 0) + 1;
  const remark: Remark = { number, text: "", about: null, penalized: false, at: now, ...event };
  const talk = {
    ...table.talk,
    latest: [...latest, remark].slice(-REMARKS_IN_TABLE),
    bySeat: { ...bySeat, [remark.seat]: (bySeat[remark.seat] ?? 0) + 1 },
  };
  return { ...table, talk };
}
