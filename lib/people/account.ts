import type { Seat } from "../../engine/game";
import { holderOf, seatHeldBy, type Caller } from "../identity/caller";
import { newSecret } from "../identity/secrets";
import { Refusal } from "../refusal";
import type { Site } from "../site";
import type { Table } from "../store/format";
import { findAccount, forgetHolder, loadPeople } from "../store/people";
import { loadTalk } from "../store/tables";
import { commit } from "../tables/act";
import { forfeited } from "../tables/leave";
import { cancelled } from "../tables/lobby";
import { changePlayer } from "../tables/players";
import { isInPlay } from "../tables/position";
import { recordsOf } from "../tables/records";
import { viewTable } from "../tables/view";
import { forEachTable } from "./tables-held";

/** All that is kept about a guest or an account. Tables are as their seat sees them, so none gives away a card. */
export async function exportData(site: Site, caller: Caller): Promise<object> {
  const holder = holderOf(caller);
  if (holder === null) throw new Refusal("unauthorized", "This browser has no games and no account.");
  const { mode, devices } = await loadPeople(site.store, [holder]);
  return {
    account: await findAccount(site.store, holder),
    telling: mode,
    pushServices: devices.map(({ endpoint }) => new URL(endpoint).host),
    tables: await forEachTable(site, holder, async ({ table }, seat) => ({
      ...viewTable(site, table, seat),
      talk: await loadTalk(site.store, table.id),
      records: await recordsOf(site, table.id, {}),
    })),
  };
}

function departed(table: Table, seat: Seat, now: number): Table {
  const nameless = changePlayer(table, seat, {
    name: "A former player",
    link: newSecret(),
    ties: [],
    arrival: null,
    mailbox: null,
    note: "",
    takeover: null,
  });
  // Nobody is left waiting for someone who is gone.
  if (isInPlay(table)) return forfeited(nameless, { by: "resignation", seat }, now);
  if (table.stage.is !== "open") return nameless;
  return seat === 0 ? cancelled(nameless, now) : { ...table, players: table.players.toSpliced(seat, 1) };
}

/** The others keep their tables, rounds and talk, with this player's name and address gone. */
export async function deleteAccount(site: Site, { account }: Caller): Promise<void> {
  if (account === undefined) throw new Refusal("unauthorized", "Sign in first.");
  const leaveAll = (table: Table): Table => {
    const seat = seatHeldBy(table, [account]);
    return seat === null ? table : leaveAll(departed(table, seat, site.clock.now()));
  };
  await forEachTable(site, account, (snapshot, seat) =>
    commit(site, snapshot, (table) => ({ table: leaveAll(table), seat })),
  );
  await forgetHolder(site.store, account);
}
