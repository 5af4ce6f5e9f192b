import type { Seat } from "../../../engine/game";
import { digestLetter, letterTo } from "../../channels/letters";
import { logFault } from "../../log";
import { nextDigestAt } from "../../model/notices/deliveries";
import { LEASE, type Notice } from "../../model/notices/notice";
import { changeRecipients, type Mailbox } from "../../model/notices/recipients";
import { isRefusal } from "../../model/refusal";
import { fingerprint } from "../../model/secrets";
import { HOUR } from "../../model/time";
import { newSecret } from "../../random";
import { leaseDigest, releaseDigest } from "../../store/outbox";
import { loadNotificationSettings } from "../../store/people/settings";
import { isBlocked, saveUnsubscribeTarget } from "../../store/people/unsubscribes";
import { findTable, updateTable, type Snapshot } from "../../store/tables/tables";
import { mailWithinLimits } from "../mail-limits";
import { contextOf, type Site } from "../site";

/** One seat's news that waits for a digest. */
interface Item {
  snapshot: Snapshot;
  seat: Seat;
  mailbox: Mailbox;
  notice: Notice;
}

function itemsAt(snapshot: Snapshot, addressId: string): Item[] {
  return snapshot.table.players.flatMap(({ mailbox, notice }, seat) =>
    mailbox && notice?.status === "digest" && fingerprint(mailbox.address) === addressId
      ? [{ snapshot, seat, mailbox, notice }]
      : [],
  );
}

/** The write that changes a notice's status also takes its table out of the digest. */
async function markAs({ store }: Site, items: readonly Item[], status: Notice["status"]): Promise<void> {
  for (const { snapshot, seat, notice: sent } of items) {
    await updateTable(store, snapshot, (table) =>
      changeRecipients(table, ({ notice }, index) =>
        index === seat && notice?.id === sent.id ? { notice: { ...notice, status } } : {},
      ),
    );
  }
}

/** Returns when to look at this address again. */
async function mailItems(site: Site, addressId: string, all: readonly Item[]): Promise<number> {
  const { store, clock } = site;
  const [{ mode }, blocked] = await Promise.all([
    loadNotificationSettings(store, [addressId]),
    isBlocked(store, addressId),
  ]);
  const items = all.filter(
    ({ mailbox }) => mode !== "none" && !mailbox.unsubscribed && (mailbox.confirmed || !blocked),
  );
  const unwanted = all.filter((item) => !items.includes(item));
  await markAs(site, unwanted, "unsent");
  const [first] = items;
  if (!first) return nextDigestAt(clock.now());

  const unsubscribe = newSecret();
  await saveUnsubscribeTarget(store, unsubscribe, { table: null, addressId });
  const letter = digestLetter(
    items.map(({ snapshot, seat }) => letterTo(snapshot.table, seat, contextOf(site))),
  );
  const id = fingerprint(
    items
      .map(({ mailbox, notice }) => `${mailbox.unsubscribeLink}:${notice.id}`)
      .sort()
      .join(),
  );
  const envelope = { to: first.mailbox.address, id, thread: `digest-${id}`, unsubscribe };
  const unconfirmed = items.some(({ mailbox }) => mailbox.confirmed) ? null : addressId;

  const result = await mailWithinLimits(site, envelope, letter, { kind: "digest", unconfirmed });
  if (result.is === "failed") return clock.now() + HOUR;
  if (result.is !== "sent") return result.roomAt;
  await markAs(site, items, "mailed");
  return nextDigestAt(clock.now());
}

/** A table that cannot be read stays in the digest, and does not hold up the others. */
function leftOut(error: unknown): undefined {
  if (isRefusal(error, "storage-unreachable")) throw error;
}

/** Sends an address's digest if it is due and no other instance has it. Returns how many were tried. */
export async function sendDigest(site: Site, addressId: string): Promise<number> {
  const { store, clock } = site;
  const ids = await leaseDigest(store, addressId, clock.now(), clock.now() + LEASE);
  if (!ids) return 0;
  try {
    const snapshots = await Promise.all(ids.map((id) => findTable(store, id).catch(leftOut)));
    const items = snapshots.flatMap((snapshot) => (snapshot ? itemsAt(snapshot, addressId) : []));
    const gone = ids.filter((_, index) => snapshots[index] === null);
    await releaseDigest(store, addressId, await mailItems(site, addressId, items), gone);
  } catch (error) {
    logFault("A digest was not sent", error);
    await releaseDigest(store, addressId, clock.now() + HOUR, []);
  }
  return 1;
}
