import { withoutAccount } from "../../model/people/accounts";
import { Refusal } from "../../model/refusal";
import { holderOf, type Caller } from "../../model/seats/caller";
import { viewRemark } from "../../model/views/seat-view";
import { viewTable } from "../../model/views/table-view";
import { commit } from "../../runtime/commit";
import { contextOf, type Site } from "../../runtime/site";
import { findAccount, forgetHolder } from "../../store/people/accounts";
import { loadNotificationSettings } from "../../store/people/settings";
import { loadTalk } from "../../store/tables/tables";
import { siteCommand } from "../command";
import { getRecords } from "../tables/rounds";
import { forEachTable } from "./held-tables";

/** All that is stored about a guest or an account. Each table is its seat's view, so no hidden card gets out. */
export async function exportData(site: Site, caller: Caller): Promise<object> {
  const holder = holderOf(caller);
  if (holder === null) throw new Refusal("no-data");
  const { mode, devices } = await loadNotificationSettings(site.store, [holder]);
  const account = await findAccount(site.store, holder);
  return {
    account: account && { format: 1, address: account.address, createdAt: account.createdAt },
    telling: mode,
    pushServices: devices.map(({ endpoint }) => new URL(endpoint).host),
    tables: await forEachTable(site, holder, async ({ table }, seat) => ({
      ...viewTable(table, seat, contextOf(site)),
      talk: (await loadTalk(site.store, table.id)).map(viewRemark),
      records: await getRecords(site, table.id, {}),
    })),
  };
}

export const deleteAccount = siteCommand({
  async handle(site, { account }) {
    if (account === undefined) throw new Refusal("not-signed-in");
    await forEachTable(site, account, (snapshot) =>
      commit(site, snapshot, (table, context) => withoutAccount(table, account, context)),
    );
    await forgetHolder(site.store, account);
  },
});
