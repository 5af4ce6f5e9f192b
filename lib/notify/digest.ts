import type { Seat } from "../../engine/game";
import { fingerprint, newSecret } from "../identity/secrets";
import { logFault } from "../log";
import type { Site } from "../site";
import { STORED_FORMAT, type Mailbox, type Notice, type Table } from "../store/format";
import { isBlocked, leaseDigest, releaseDigest, saveSubscription } from "../store/mail";
import { loadPeople } from "../store/people";
import { Unreachable } from "../store/redis";
import { findTable, updateTable, type Snapshot } from "../store/tables";
import { DAY, HOUR } from "../time";
import { sendWithinLimits } from "./budget";
import { letterTo, mailOf } from "./compose";
import { digestLetter } from "./letter";
import { changeRecipients, LEASE } from "./notices";

/** In UTC, just before the daily cron of vercel.json. */
const DIGEST_TIME = 7 * HOUR;

export function nextDigestAt(now: number): number {
  return Math.floor((now - DIGEST_TIME) / DAY) * DAY + DAY + DIGEST_TIME;
}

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

/** The write that changes a notice also takes its table out of the digest. */
async function settle({ store }: Site, items: readonly Item[], status: Notice["status"]): Promise<void> {
  for (const { snapshot, seat, notice: sent } of items) {
    const edit = (table: Table): Table =>
      changeRecipients(table, ({ notice }, place) =>
        place === seat && notice?.id === sent.id ? { notice: { ...notice, status } } : {},
      );
    await updateTable(store, snapshot, edit);
  }
}

/** Answers when to look at this address again. */
async function mailItems(site: Site, addressId: string, all: readonly Item[]): Promise<number> {
  const { store, clock, config } = site;
  const [{ mode }, blocked] = await Promise.all([
    loadPeople(store, [addressId]),
    isBlocked(store, addressId),
  ]);
  const items = all.filter(
    ({ mailbox }) => mode !== "none" && !mailbox.unsubscribed && (mailbox.confirmed || !blocked),
  );
  await settle(
    site,
    all.filter((item) => !items.includes(item)),
    "unsent",
  );
  const [first] = items;
  if (!first) return nextDigestAt(clock.now());

  const unsubscribe = newSecret();
  await saveSubscription(store, unsubscribe, { format: STORED_FORMAT, table: null, addressId });
  const letter = digestLetter(items.map(({ snapshot, seat }) => letterTo(site, snapshot.table, seat)));
  const id = fingerprint(
    items
      .map(({ mailbox, notice }) => `${mailbox.unsubscribeLink}:${notice.id}`)
      .sort()
      .join(),
  );
  const mail = mailOf(config, letter, { to: first.mailbox.address, id, thread: `digest-${id}`, unsubscribe });
  const unconfirmed = items.some(({ mailbox }) => mailbox.confirmed) ? null : addressId;

  const sending = await sendWithinLimits(site, mail, { kind: "digest", unconfirmed });
  if (sending.is !== "sent") return sending.roomAt;
  await settle(site, items, "mailed");
  return nextDigestAt(clock.now());
}

/** A table that cannot be read stays in the digest, and does not hold up the others. */
function leftOut(error: unknown): undefined {
  if (error instanceof Unreachable) throw error;
}

/** Sends an address's digest if it is due and no other instance has it. Answers how many were tried. */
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
