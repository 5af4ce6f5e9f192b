import { z } from "zod";
import type { Seat } from "../../engine/game";
import { at } from "../../engine/lists";
import { seatOf, type Caller } from "../identity/caller";
import { addressSchema } from "../identity/person";
import { newSecret } from "../identity/secrets";
import { paths } from "../links";
import { withNoticeSeen } from "../notify/notices";
import { parse } from "../refusal";
import type { Site } from "../site";
import type { Table } from "../store/format";
import { loadTable, updateTable } from "../store/tables";
import { actAsSeat, commit, provenSeat, recognize } from "./act";
import { changePlayer, newMailbox, withPlayer } from "./players";
import type { TableView } from "./view";

/** Every link and browser loses the seat, except the browser that asks. */
function revoked(table: Table, seat: Seat, { guest }: Caller): Table {
  const { mailbox } = at(table.players, seat);
  const locked = changePlayer(table, seat, {
    link: newSecret(),
    mailbox: mailbox && { ...mailbox, link: newSecret() },
    browsers: [],
    arrival: null,
  });
  return recognize({ table: locked, seat }, { guest }).table;
}

function readdressed(table: Table, seat: Seat, caller: Caller, address: string | null): Table {
  const { mailbox } = at(table.players, seat);
  if (address === (mailbox?.address ?? null)) {
    // Giving the same address again asks for its mail again.
    const renewed = mailbox && { ...mailbox, unsubscribed: false, trouble: null };
    return changePlayer(table, seat, { mailbox: renewed, addressPrompt: "never" });
  }
  // Whoever reads the old address holds seat links. A first address has no such reader.
  const safe = mailbox ? revoked(table, seat, caller) : table;
  return changePlayer(safe, seat, {
    mailbox: address === null ? null : newMailbox(address),
    addressPrompt: "never",
  });
}

export async function setAddress(site: Site, id: string, caller: Caller, input: unknown): Promise<TableView> {
  const { email } = parse(z.object({ email: addressSchema }), input);
  return actAsSeat(site, id, caller, (table, seat) => readdressed(table, seat, caller, email));
}

export async function revokeLinks(site: Site, id: string, caller: Caller): Promise<TableView> {
  return actAsSeat(site, id, caller, (table, seat) => revoked(table, seat, caller));
}

/** Given only on request, so that no page or view carries it. */
export async function privateLink(site: Site, id: string, caller: Caller): Promise<string> {
  const { table, seat } = await commit(site, await loadTable(site.store, id), (table) =>
    provenSeat(table, caller),
  );
  return site.config.appUrl + paths.seat(id, at(table.players, seat).link);
}

/** A page in use has shown this version of the table, so its news needs no mail. It confirms and ties nothing. */
export async function markSeen(site: Site, id: string, caller: Caller, input: unknown): Promise<void> {
  const version = parse(z.int(), input);
  await updateTable(site.store, await loadTable(site.store, id), (table) => {
    const seat = seatOf(table, caller);
    if (seat === null) return table;
    const player = at(table.players, seat);
    return player.notice && player.notice.id <= version
      ? withPlayer(table, seat, withNoticeSeen(player))
      : table;
  });
}
