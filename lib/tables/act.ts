import type { Seat } from "../../engine/game";
import { recognized, requireSeat, type Caller } from "../identity/caller";
import { dispatch } from "../notify/courier";
import { postNotices } from "../notify/notices";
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
  const written = await insertTable(site.store, postNotices(site, null, table, seat));
  dispatch(site, written, seat);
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
    return deed.table === before ? before : postNotices(site, before, deed.table, seat);
  });
  dispatch(site, written, seat);
  return { ...written, seat };
}

/** The path of every act by a seated player: load, prove the seat, edit, write. */
export async function actAsSeat(
  site: Site,
  id: string,
  caller: Caller,
  edit: (table: Table, seat: Seat) => Table,
): Promise<Acted> {
  return commit(site, await loadTable(site.store, id), (before) => {
    const { table, seat } = recognize({ table: before, seat: requireSeat(before, caller) }, caller);
    return { table: edit(table, seat), seat };
  });
}

export function viewAfter(site: Site, { table, seat, listeners }: Acted): TableView {
  return viewTable(site.config, table, seat, listeners);
}
