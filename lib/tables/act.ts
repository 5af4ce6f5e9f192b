import type { Seat } from "../../engine/game";
import { at } from "../../engine/lists";
import { recognized, requireSeat, type Caller } from "../identity/caller";
import { dispatch, standBy } from "../notify/courier";
import { postNotices, withNoticeSeen } from "../notify/notices";
import type { Site } from "../site";
import type { Table } from "../store/format";
import { insertTable, loadTable, updateTable, type Snapshot, type Written } from "../store/tables";
import { withPlayer } from "./players";
import { viewTable, type TableView } from "./view";

/** A table after somebody's deliberate act, and their seat at it. */
export interface Deed {
  table: Table;
  seat: Seat;
}

export interface Acted extends Written {
  seat: Seat;
}

export function recognize({ table, seat }: Deed, caller: Caller): Deed {
  return { table: withPlayer(table, seat, recognized(table, seat, caller)), seat };
}

/** Stores a new table with its notices. Their mail goes after the answer. */
export async function commitNew(site: Site, { table, seat }: Deed): Promise<Acted> {
  const written = await insertTable(site.store, postNotices(site, null, table));
  dispatch(site, written);
  return { ...written, seat };
}

/** Applies a deed in one atomic write with its notices. Their mail goes after the answer. */
export async function commit(
  site: Site,
  snapshot: Snapshot,
  perform: (table: Table) => Deed,
): Promise<Acted> {
  let seat = 0;
  const written = await updateTable(site.store, snapshot, (before) => {
    const deed = perform(before);
    seat = deed.seat;
    return deed.table === before ? before : postNotices(site, before, deed.table);
  });
  dispatch(site, written);
  return { ...written, seat };
}

/** The seat that the caller proves, as it is after a deliberate act of theirs. */
export function provenSeat(table: Table, caller: Caller): Deed {
  return recognize({ table, seat: requireSeat(table, caller) }, caller);
}

/** The path of a seated player's act: load, prove the seat, edit, write, and answer with their view. */
export async function actAsSeat(
  site: Site,
  id: string,
  caller: Caller,
  edit: (table: Table, seat: Seat) => Table,
  { showsTable = true }: { showsTable?: boolean } = {},
): Promise<TableView> {
  const acted = await commit(site, await loadTable(site.store, id), (before) => {
    const { table, seat } = provenSeat(before, caller);
    const edited = edit(table, seat);
    if (edited === before || !showsTable) return { seat, table: edited };
    // The answer shows them the table, so any mail that was waiting for them is needless.
    return { seat, table: withPlayer(edited, seat, withNoticeSeen(at(edited.players, seat))) };
  });
  if (acted.listeners.length === 0) standBy(site, acted);
  return viewTable(site, acted.table, acted.seat, { caller, listeners: acted.listeners });
}
