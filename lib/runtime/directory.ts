import { logFault } from "../log";
import { withDirectory } from "../model/notices/directory";
import { recipientsOf, type Recipient } from "../model/notices/recipients";
import { isRefusal } from "../model/refusal";
import type { Table } from "../model/table/table";
import { readIndex } from "../store/game-index";
import { loadDirectory } from "../store/people/addresses";
import { findTable, findTables, updateTable, type Snapshot, type Written } from "../store/tables/tables";
import { contextOf, type Site } from "./site";

// Keeps each table's copy of its people's choices up to date. `model/notices/directory.ts` says why there is one.

const AT_ONCE = 10;

export async function withFreshCopies(
  site: Site,
  table: Table,
  recipients: readonly Recipient[] = recipientsOf(table),
): Promise<Table> {
  return withDirectory(table, recipients, await loadDirectory(site.store, recipients), contextOf(site));
}

/** A notice that this releases falls due at once, for the outbox worker. */
export function refreshTable(site: Site, known: Snapshot): Promise<Written> {
  return updateTable(site.store, known, (table) => withFreshCopies(site, table), { countsListeners: false });
}

async function refreshById(site: Site, id: string): Promise<void> {
  try {
    const snapshot = await findTable(site.store, id);
    if (snapshot) await refreshTable(site, snapshot);
  } catch (error) {
    // A table that cannot be read must not keep a choice from the others.
    if (isRefusal(error, "storage-unreachable")) throw error;
    logFault("A table was not refreshed", error);
  }
}

/** After a change to these people or addresses, refreshes each of their tables that is not over. */
export async function refreshTablesOf(site: Site, ids: readonly string[]): Promise<void> {
  const { store } = site;
  const lists = [...new Set(ids)].flatMap((id) =>
    (["live", "offered", "other"] as const).map((list) => readIndex(store, id, list)),
  );
  const tableIds = [...new Set((await Promise.all(lists)).flat().map(({ id }) => id))];
  for (let start = 0; start < tableIds.length; start += AT_ONCE) {
    const found = await findTables(store, tableIds.slice(start, start + AT_ONCE));
    const going = found
      .filter((table) => typeof table === "object")
      .filter(({ stage }) => stage.is !== "over");
    await Promise.all(going.map(({ id }) => refreshById(site, id)));
  }
}
