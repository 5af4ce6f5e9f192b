import { logFault } from "../../log";
import { holdersOf } from "../../model/notices/directory";
import { latestChoice } from "../../model/people/address";
import { isRefusal } from "../../model/refusal";
import { fingerprint } from "../../model/secrets";
import type { Player } from "../../model/table/players";
import { fillIndexes, nextTablesToUpgrade } from "../../store/format/upgrade";
import { loadPeople, saveChoice } from "../../store/people/people";
import { findTable } from "../../store/tables/tables";
import { refreshTable, refreshTablesOf } from "../directory";
import type { Site } from "../site";

/** Format 1 kept a guest's choice of mail with the browser. The latest at any confirmed seat becomes the address's. */
async function passChoiceToAddress(site: Site, player: Player): Promise<void> {
  if (!player.mailbox?.confirmed) return;
  const addressId = fingerprint(player.mailbox.address);
  const holders = await loadPeople(site.store, [addressId, ...holdersOf(player)]);
  const latest = latestChoice(holders.map(({ choice }) => choice));
  if (!latest || latest === holders[0]?.choice) return;
  await saveChoice(site.store, addressId, latest);
  await refreshTablesOf(site, [addressId]);
}

async function upgradeTable(site: Site, id: string): Promise<void> {
  try {
    const snapshot = await findTable(site.store, id);
    if (!snapshot) return;
    await fillIndexes(site.store, snapshot.table);
    for (const player of snapshot.table.players) await passChoiceToAddress(site, player);
    if (snapshot.table.stage.is !== "over") await refreshTable(site, snapshot);
  } catch (error) {
    if (isRefusal(error, "storage-unreachable")) throw error;
    logFault("A table was not upgraded", error);
  }
}

/** Visits each table of an older release once, for about this long. The next call goes on from there. */
export async function upgradeStore(site: Site, duration: number): Promise<void> {
  const stopAt = site.clock.now() + duration;
  while (site.clock.now() < stopAt) {
    const tables = await nextTablesToUpgrade(site.store);
    if (!tables) return;
    for (const id of tables.ids) await upgradeTable(site, id);
    await tables.done();
  }
}
