import type { Seat } from "../../engine/game";
import { browserOf, cameByMail, recognized, seatOf, type Caller } from "../identity/caller";
import { playComputers, wakeComputer } from "../notify/courier";
import type { Site } from "../site";
import type { Table } from "../store/format";
import { answerRollCalls, followTable } from "../store/signals";
import { loadTable } from "../store/tables";
import { computerToAct } from "./computers-turn";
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

/**
 * What following a link gives this browser. "held" is nothing new: its own cookies open that seat already, and an
 * act with the link would confirm and tie no more than one without.
 */
export async function weighLink(
  site: Site,
  id: string,
  link: string,
  browser: Caller = {},
): Promise<"dead" | "new" | "held"> {
  const { table } = await loadTable(site.store, id);
  const seat = seatOf(table, { link });
  if (seat === null) return invitedAddress(table, { link }) === null ? "dead" : "new";
  const addsNothing = recognized(table, seat, { ...browser, link }) === table.players[seat];
  return addsNothing && seatOf(table, browserOf(browser)) === seat ? "held" : "new";
}

/** The table now, and after each change, until `signal` aborts or the stream from Redis ends. */
export async function* watchTable(
  site: Site,
  id: string,
  caller: Caller,
  signal: AbortSignal,
): AsyncGenerator<TableView> {
  let seat: Seat | null | undefined;
  for await (const table of followTable(site, id, signal)) {
    const view = viewTable(site, table, seatOf(table, caller), { caller });
    const isFirst = seat === undefined;
    if (isFirst) {
      seat = view.seat;
      if (seat !== null) await answerRollCalls(site, id, seat, signal);
    }
    yield view;
    // Someone whose link was revoked must not go on counting as that seat's listener.
    if (view.seat !== seat) return;
    // Not after the answer, since a stream's answer lasts for minutes.
    if (isFirst && computerToAct(table)) await playComputers(site, await loadTable(site.store, id));
  }
}
