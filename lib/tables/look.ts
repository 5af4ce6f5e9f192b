import { RECORD_FORMAT, type RoundRecord } from "../../engine/record";
import { sealOf } from "../../engine/shuffle";
import { cameByMail, seatOf, type Caller } from "../identity/caller";
import { Refusal } from "../refusal";
import type { Site } from "../site";
import type { Table } from "../store/format";
import { signalsOn } from "../store/signals";
import { loadRounds, loadTable } from "../store/tables";
import { gameOf } from "./position";
import { viewFinishedRound, viewTable, type FinishedRoundView, type TableView } from "./view";

// Nothing in this file writes.

export async function lookAtTable(site: Site, id: string, caller: Caller): Promise<TableView> {
  const { table } = await loadTable(site.store, id);
  return viewTable(site.config, table, seatOf(table, caller));
}

function invitedAddress(table: Table, caller: Caller): string | null {
  return table.invitations.find(({ mailbox }) => cameByMail(caller, mailbox))?.mailbox?.address ?? null;
}

/** The table and, for someone who came by invitation, the address that it went to. */
export async function visitTable(
  site: Site,
  id: string,
  caller: Caller,
): Promise<{ table: TableView; invitedAt: string | null }> {
  const { table } = await loadTable(site.store, id);
  return {
    table: viewTable(site.config, table, seatOf(table, caller)),
    invitedAt: invitedAddress(table, caller),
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

export async function lookAtRound(
  site: Site,
  id: string,
  caller: Caller,
  number: number,
): Promise<{ table: TableView; round: FinishedRoundView }> {
  const { table, rounds } = await loadRounds(site.store, id, [number, number]);
  const round = rounds.find((finished) => finished.number === number);
  if (!round) throw new Refusal("not-found", "No such round has been finished at this table.");
  const seat = seatOf(table, caller);
  return { table: viewTable(site.config, table, seat), round: viewFinishedRound(gameOf(table), round, seat) };
}

export async function recordsOf(site: Site, id: string, caller: Caller): Promise<RoundRecord[]> {
  const { table, rounds } = await loadRounds(site.store, id);
  // Records are public, but a wrong token is an error here as everywhere.
  seatOf(table, caller);
  return rounds.map(({ options, players, starter, seed, deck, moves, ended }) => ({
    format: RECORD_FORMAT,
    game: table.game,
    options,
    players,
    starter,
    seed,
    seal: sealOf(seed),
    ...(deck && { deck }),
    moves: moves.map(([seat, move]) => [seat, move]),
    ...(ended && { ended }),
  }));
}
