import { z } from "zod";
import type { Seat } from "../../engine/game";
import { at } from "../../engine/lists";
import { browserOf, seatOf, type Caller } from "../identity/caller";
import { addressSchema } from "../identity/person";
import { fingerprint, newSecret } from "../identity/secrets";
import { paths } from "../links";
import { withNoticeSeen } from "../notify/notices";
import { parse } from "../refusal";
import type { Site } from "../site";
import type { Table } from "../store/format";
import { loadTable, updateTable } from "../store/tables";
import { actAsSeat, commit, provenSeat, recognize } from "./act";
import { countArrival, type Arrival } from "./arrival";
import { MAX_NOTE_LENGTH } from "./limits";
import { changePlayer, newMailbox, withPlayer } from "./players";
import { viewTable, type TableView } from "./view";

const noteSchema = z.object({
  note: z
    .string()
    .refine(
      (note) => [...note].length <= MAX_NOTE_LENGTH,
      `A note can have ${MAX_NOTE_LENGTH} characters at most.`,
    ),
});

/** Every link and browser loses the seat, except the browser that asks. */
export function revoked(table: Table, seat: Seat, caller: Caller): Table {
  const { mailbox } = at(table.players, seat);
  const locked = changePlayer(table, seat, {
    link: newSecret(),
    mailbox: mailbox && { ...mailbox, link: newSecret() },
    ties: [],
    arrival: null,
  });
  return recognize({ table: locked, seat }, browserOf(caller)).table;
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
  const changed = changePlayer(safe, seat, {
    mailbox: address === null ? null : newMailbox(address),
    addressPrompt: "never",
  });
  // An account's own address needs no confirming.
  return recognize({ table: changed, seat }, browserOf(caller)).table;
}

/** A seat's link leads on to its rematches, so revoking it must reach them too. */
async function revokeInRematches(
  site: Site,
  { id, seat, rematch }: TableView,
  caller: Caller,
): Promise<void> {
  if (rematch === null || seat === null) return;
  const { table, listeners } = await updateTable(site.store, await loadTable(site.store, rematch), (table) =>
    // A seat that has been revoked there already is no longer this link's to touch.
    at(table.players, seat).arrival === id ? revoked(table, seat, caller) : table,
  );
  if (listeners.length > 0) await revokeInRematches(site, viewTable(site, table, seat), caller);
}

export async function setAddress(
  site: Site,
  id: string,
  arrival: Arrival,
  input: unknown,
): Promise<TableView> {
  const { email } = parse(z.object({ email: addressSchema }), input);
  // Or one table could write to any number of strangers.
  if (email !== null) await countArrival(site, arrival.client, fingerprint(`${id}:${email}`));

  let hasRevoked = false;
  const view = await actAsSeat(site, id, arrival, (table, seat) => {
    const changed = readdressed(table, seat, arrival, email);
    hasRevoked ||= at(changed.players, seat).link !== at(table.players, seat).link;
    return changed;
  });
  if (hasRevoked) await revokeInRematches(site, view, arrival);
  return view;
}

export async function revokeLinks(site: Site, id: string, caller: Caller): Promise<TableView> {
  const view = await actAsSeat(site, id, caller, (table, seat) => revoked(table, seat, caller));
  await revokeInRematches(site, view, caller);
  return view;
}

export async function saveNote(site: Site, id: string, caller: Caller, input: unknown): Promise<TableView> {
  const { note } = parse(noteSchema, input);
  return actAsSeat(site, id, caller, (table, seat) => changePlayer(table, seat, { note }));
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
    if (seat === null || seat !== (caller.shownSeat ?? seat)) return table;
    const player = at(table.players, seat);
    return player.notice && player.notice.id <= version
      ? withPlayer(table, seat, withNoticeSeen(player))
      : table;
  });
}
