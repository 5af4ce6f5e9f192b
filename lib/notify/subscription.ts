import { Refusal } from "../refusal";
import type { Site } from "../site";
import { recipientsOf, type Mailbox } from "../store/format";
import { findSubscription, isBlocked, setBlocked } from "../store/mail";
import { loadPeople, saveTelling } from "../store/people";
import { findTable, updateTable, type Snapshot } from "../store/tables";
import { changeRecipients } from "./notices";

export interface SubscriptionView {
  isSubscribed: boolean;
  /**
   * A player who has confirmed the address is leaving one table's mail. Anyone else may never have asked
   * for ours, so theirs stops at every table where the address is not confirmed. A digest covers all tables.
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
  const subscription = await findSubscription(store, secret);
  if (!subscription) throw new Refusal("not-found", "This unsubscribe link is not complete. Copy all of it.");
  const snapshot = subscription.table === null ? null : await findTable(store, subscription.table);
  const mailboxes = snapshot ? recipientsOf(snapshot.table).map(({ mailbox }) => mailbox) : [];
  const mailbox = mailboxes.find((mailbox) => mailbox?.unsubscribeLink === secret) ?? null;
  return { isDigest: subscription.table === null, addressId: subscription.addressId, snapshot, mailbox };
}

export async function lookAtSubscription(site: Site, secret: string): Promise<SubscriptionView> {
  const { isDigest, addressId, mailbox } = await find(site, secret);
  if (isDigest)
    return { isSubscribed: (await loadPeople(site.store, [addressId])).mode !== "none", covers: "all" };
  if (mailbox?.confirmed) return { isSubscribed: !mailbox.unsubscribed, covers: "table" };
  return {
    isSubscribed: !mailbox?.unsubscribed && !(await isBlocked(site.store, addressId)),
    covers: "site",
  };
}

export async function setSubscribed(site: Site, secret: string, isSubscribed: boolean): Promise<void> {
  const { isDigest, addressId, snapshot, mailbox } = await find(site, secret);
  if (isDigest) await saveTelling(site.store, addressId, isSubscribed ? "digest" : "none", site.clock.now());
  if (isSubscribed || !mailbox?.confirmed) await setBlocked(site.store, addressId, !isSubscribed);
  if (!snapshot || !mailbox) return;

  await updateTable(site.store, snapshot, (table) =>
    changeRecipients(table, ({ mailbox, notice }) => {
      if (mailbox?.unsubscribeLink !== secret) return {};
      return {
        mailbox: { ...mailbox, unsubscribed: !isSubscribed, trouble: null },
        notice:
          notice?.status === "unsent"
            ? { ...notice, dueAt: isSubscribed ? (notice.dueAt ?? site.clock.now()) : null }
            : notice,
      };
    }),
  );
}
