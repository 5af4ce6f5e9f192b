import { afterEdit } from "../model/change";
import type { Context } from "../model/context";
import type { Table } from "../model/table/table";
import { updateTable, type Snapshot, type Written } from "../store/tables/tables";
import { deliverNewNotices } from "./jobs/notices";
import { contextOf, type Site } from "./site";

/** A change to a table, by the model. It may run more than once: see `updateTable`. */
export type Edit = (table: Table, context: Context) => Table;

/**
 * `commit` without waking the computer. The computer's own job writes with this, since it goes on to the next
 * computer's turn by itself.
 */
export async function writeAndNotify(site: Site, known: Snapshot, edit: Edit): Promise<Written> {
  const written = await updateTable(site.store, known, (before) => {
    const context = contextOf(site);
    return afterEdit(before, edit(before, context), context);
  });
  deliverNewNotices(site, written);
  return written;
}
