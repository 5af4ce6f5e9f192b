import { cameByMail, seatOf, type Caller } from "../identity/caller";
import { wakeComputer } from "../notify/courier";
import type { Site } from "../site";
import type { Table } from "../store/format";
import { signalsOn } from "../store/signals";
import { loadTable } from "../store/tables";
import { missedViews } from "./missed";
import { viewTable, type TableView } from "./view";

// Looking changes nothing. At most it finds a turn of the computer's that a dead request has left unplayed.

async function tableToShow(site: Site, id: string): Promise<Table> {
  const snapshot = await loadTable(site.store, id);
  wakeComputer(site, snapshot);
  return snapshot.table;
}

export async function lookAtTable(site: Site, id: string, caller: Caller): Promise<TableView> {
  const table = await tableToShow(site, id);
  return viewTable(site, table, seatOf(table, caller), { caller });
}

function invitedAddress(table: Table, caller: Caller): string | null {
  return table.invitations.find(({ mailbox }) => cameByMail(caller, mailbox))?.mailbox?.address ?? null;
}

export interface Visit {
  table: TableView;
  /** For someone who came by invitation, the address that it went to. */
  invitedAt: string | null;
  /** For someone who has been away, the round as it stood before each move that they missed. */
  missed: unknown[];
}

export async function visitTable(site: Site, id: string, caller: Caller): Promise<Visit> {
  const table = await tableToShow(site, id);
  return {
    table: viewTable(site, table, seatOf(table, caller), { caller }),
    invitedAt: invitedAddress(table, caller),
    missed: missedViews(table, seatOf(table, caller), site.clock.now()),
  };
}

export async function isLiveLink(site: Site, id: string, link: string): Promise<boolean> {
  const { table } = await loadTable(site.store, id);
  return seatOf(table, { link }) !== null || invitedAddress(table, { link }) !== null;
}

/** The table now, and after each change, until `signal` aborts or the stream from Redis ends. */
export async function* watchTable(
  site: Site,
  id: string,
  caller: Caller,
  signal: AbortSignal,
): AsyncGenerator<TableView> {
  const seat = seatOf((await loadTable(site.store, id)).table, caller);
  const signals = signalsOn(site.config.redis, site.store.keys.channel(id, seat), signal);
  // Each read follows the subscription, so no change falls between the two.
  while (!(await signals.next()).done) {
    const view = await lookAtTable(site, id, caller);
    yield view;
    // Someone whose link was revoked must not go on counting as that seat's listener.
    if (view.seat !== seat) return;
  }
}
