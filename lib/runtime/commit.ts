import { afterEdit } from "../model/change";
import type { Table } from "../model/table/table";
import { insertTable, type Snapshot, type Written } from "../store/tables/tables";
import { wakeComputer } from "./jobs/computer";
import { deliverNewNotices } from "./jobs/notices";
import { contextOf, type Site } from "./site";
import { writeAndNotify, type Edit } from "./write";

/**
 * How every command changes a table. The edit and the notices that it causes are stored in one atomic write.
 * After the answer, those notices are sent and the computer takes any turn that has come to it.
 */
export async function commit(site: Site, known: Snapshot, edit: Edit): Promise<Written> {
  const written = await writeAndNotify(site, known, edit);
  wakeComputer(site, written);
  return written;
}

/** The same for a table that is not stored yet. */
export async function commitNew(site: Site, table: Table): Promise<Written> {
  const written = await insertTable(site.store, afterEdit(null, table, contextOf(site)));
  deliverNewNotices(site, written);
  wakeComputer(site, written);
  return written;
}
