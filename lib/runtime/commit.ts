import { afterEdit } from "../model/change";
import { Refusal } from "../model/refusal";
import type { Table } from "../model/table/table";
import { SECOND } from "../model/time";
import { insertTable, loadTable, type Snapshot, type Written } from "../store/tables/tables";
import { withFreshCopies } from "./directory";
import { wakeComputer } from "./jobs/computer";
import { deliverNewNotices } from "./jobs/notices";
import { followPeople } from "./jobs/people";
import { contextOf, type Site } from "./site";
import { writeAndNotify, type Edit } from "./write";

const MAX_ATTEMPTS = 10;

/**
 * How every command changes a table. The edit and the notices that it causes are stored in one atomic write.
 * After the answer, those notices are sent and the computer takes any turn that has come to it.
 */
export async function commit(site: Site, known: Snapshot, edit: Edit): Promise<Written> {
  const written = await writeAndNotify(site, known, edit);
  wakeComputer(site, written);
  followPeople(site, known.table, written);
  return written;
}

/**
 * The same for a table that is not stored yet. If it seats people from another table, give that one's id: it is then
 * stored only if the other has not changed since `make` saw it, so that it cannot seat someone who has just left.
 */
export async function commitNew(
  site: Site,
  sourceId: string | null,
  make: (source: Table | null) => Promise<Table>,
): Promise<Written> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const source = sourceId === null ? null : await loadTable(site.store, sourceId);
    const table = await withFreshCopies(site, await make(source?.table ?? null));
    const written = await insertTable(site.store, afterEdit(null, table, contextOf(site)), source);
    if (!written) continue;
    deliverNewNotices(site, written);
    wakeComputer(site, written);
    return written;
  }
  throw new Refusal("table-busy", { wait: SECOND });
}
