import { at } from "../../engine/lists";
import { browserOf, seatOf } from "../identity/caller";
import { fingerprint } from "../identity/secrets";
import { Refusal } from "../refusal";
import type { Site } from "../site";
import type { Player, Table } from "../store/format";
import { loadTable } from "../store/tables";
import { commit, commitNew, provenSeat, recognize } from "./act";
import { countArrival, linksRevoked, seated, type Arrival, type Seated } from "./arrival";
import { newMailbox, newPlayer } from "./players";
import { gameOf } from "./position";
import { openingOptions, startMatch } from "./progress";

/** The same person, address and browsers, with links of their own. */
function returning({ name, computer, mailbox, ties, lastMovedAt }: Player, arrival: string): Player {
  const kept = mailbox && {
    ...newMailbox(mailbox.address),
    confirmed: mailbox.confirmed,
    unsubscribed: mailbox.unsubscribed,
  };
  return { ...newPlayer(name, kept, arrival), computer, ties, lastMovedAt, addressPrompt: "never" };
}

function rematchOf(old: Table, now: number): Table {
  const table: Table = {
    ...old,
    // It follows from the old id, so two players who ask at once make the same table.
    id: fingerprint(`rematch:${old.id}`),
    // Versions count on, because they order the browsers' ties.
    version: old.version + 1,
    createdAt: now,
    firstStarter: ((old.firstStarter ?? 0) + 1) % old.seats,
    players: old.players.map((player) => returning(player, old.id)),
    options: openingOptions(gameOf(old), old.options, old.seats),
    talk: { latest: [], calls: [] },
    claims: [],
    deals: 0,
    rematchOf: old.id,
    rematch: null,
    finished: [],
  };
  return startMatch(table, now);
}

/** Starts the rematch, or leads to the one that has started. */
export async function rematch(site: Site, id: string, arrival: Arrival): Promise<Seated> {
  const old = await loadTable(site.store, id);
  const { table, seat } = provenSeat(old.table, arrival);
  if (old.table.stage.is !== "over") throw new Refusal("illegal", "Finish this match first.");
  if (old.table.deals === 0) throw new Refusal("illegal", "This table was cancelled. Open a new one.");
  if (old.table.rematch === null) await countArrival(site, arrival.client, id);

  const next = await commitNew(site, { table: rematchOf(table, site.clock.now()), seat });
  await commit(site, old, (current) =>
    recognize({ table: current.rematch ? current : { ...current, rematch: next.table.id }, seat }, arrival),
  );

  const browser = browserOf(arrival);
  const entered = await commit(site, next, (current) => {
    const mayFollow = at(current.players, seat).arrival === id || seatOf(current, browser) === seat;
    if (!mayFollow) throw linksRevoked();
    return recognize({ table: current, seat }, browser);
  });
  return seated(site, entered);
}
