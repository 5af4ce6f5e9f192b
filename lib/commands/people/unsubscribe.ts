import { z } from "zod";
import { recipientsOf, withUnsubscribed, type Mailbox } from "../../model/notices/recipients";
import { Refusal } from "../../model/refusal";
import { commit } from "../../runtime/commit";
import type { Site } from "../../runtime/site";
import { loadNotificationSettings, saveMailChoice } from "../../store/people/settings";
import { findUnsubscribeTarget, isBlocked, setBlocked } from "../../store/people/unsubscribes";
import { findTable, type Snapshot } from "../../store/tables/tables";
import { siteCommand } from "../command";

export interface UnsubscribeView {
  isUnsubscribed: boolean;
  /**
   * What the link stops. For a confirmed address, that is one table's mail. An unconfirmed one may never have asked
   * for our mail, so it is every table where the address is unconfirmed. A digest's link stops all mail.
   */
  covers: "table" | "site" | "all";
}

interface Found {
  isDigest: boolean;
  addressId: string;
  snapshot: Snapshot | null;
  mailbox: Mailbox | null;
}

async function find({ store }: Site, secret: string): Promise<Found> {
  const target = await findUnsubscribeTarget(store, secret);
  if (!target) throw new Refusal("no-such-unsubscribe-link");
  const snapshot = target.table === null ? null : await findTable(store, target.table);
  const mailboxes = snapshot ? recipientsOf(snapshot.table).map(({ mailbox }) => mailbox) : [];
  const mailbox = mailboxes.find((mailbox) => mailbox?.unsubscribeLink === secret) ?? null;
  return { isDigest: target.table === null, addressId: target.addressId, snapshot, mailbox };
}

export async function lookAtUnsubscribe(site: Site, secret: string): Promise<UnsubscribeView> {
  const { isDigest, addressId, mailbox } = await find(site, secret);
  if (isDigest)
    return {
      isUnsubscribed: (await loadNotificationSettings(site.store, [addressId])).mode === "none",
      covers: "all",
    };
  if (mailbox?.confirmed) return { isUnsubscribed: mailbox.unsubscribed, covers: "table" };
  return {
    isUnsubscribed: mailbox?.unsubscribed || (await isBlocked(site.store, addressId)),
    covers: "site",
  };
}

/** Unsubscribes, or undoes that. The link's secret is all the proof that it takes. */
export const setUnsubscribed = siteCommand({
  input: z.object({ secret: z.string(), unsubscribed: z.boolean() }),
  async handle(site, _, { secret, unsubscribed }) {
    const { isDigest, addressId, snapshot, mailbox } = await find(site, secret);
    if (isDigest)
      await saveMailChoice(site.store, addressId, {
        mode: unsubscribed ? "none" : "digest",
        at: site.clock.now(),
      });
    if (!unsubscribed || !mailbox?.confirmed) await setBlocked(site.store, addressId, unsubscribed);
    if (snapshot && mailbox)
      await commit(site, snapshot, (table, context) =>
        withUnsubscribed(table, secret, unsubscribed, context),
      );
  },
});
