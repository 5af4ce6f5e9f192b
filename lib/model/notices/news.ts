import { isDeepStrictEqual } from "node:util";
import type { Seat } from "../../../engine/game";
import { at, range } from "../../../engine/lists";
import type { Context } from "../context";
import { toAct } from "../play/turn";
import type { Table } from "../table/table";
import { openCalls } from "../talk/calls";
import { withNotices } from "./notice";
import { recipientsOf } from "./recipients";

// Who must be told of a change.

function isNewsForAll(before: Table, after: Table): boolean {
  const haveRulesChanged =
    before.stage.is === "interval" && !isDeepStrictEqual(before.options, after.options);
  return haveRulesChanged || after.finished.length > before.finished.length;
}

/** The creator is looking at the new table, and so is told only if it is their turn. At a rematch, everyone is told. */
function toldOfNewTable(table: Table): number[] {
  const isCreatorTold = table.rematchOf !== null || toAct(table).includes(0);
  return range(recipientsOf(table).length).filter((index) => index > 0 || isCreatorTold);
}

function toldOfChange(before: Table, after: Table): Seat[] {
  const seats = range(after.players.length);
  if (after.stage.is === "over") return before.stage.is === "over" ? [] : seats;
  // Someone who has resigned while the others play on hears only of the match's end.
  if (isNewsForAll(before, after)) return seats.filter((seat) => !at(after.players, seat).resigned);

  const accusedAt = (table: Table): Seat[] => openCalls(table).map(({ accused }) => accused);
  const wereToAct = before.deals === after.deals ? toAct(before) : [];
  return [
    ...toAct(after).filter((seat) => !wereToAct.includes(seat)),
    ...accusedAt(after).filter((seat) => !accusedAt(before).includes(seat)),
  ];
}

/** Gives a notice to everyone for whom this change is news. `before` is null for a new table. */
export function withNews(before: Table | null, after: Table, context: Context): Table {
  return withNotices(after, before ? toldOfChange(before, after) : toldOfNewTable(after), "news", context);
}
