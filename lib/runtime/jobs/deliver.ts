import type { SendResult } from "../../channels/channel";
import { letterTo } from "../../channels/letters";
import type { Envelope } from "../../channels/mail/mail";
import { newPushKeys } from "../../channels/push";
import {
  nextDigestAt,
  retryLater,
  withResult,
  type Delivery,
  type DeliveryResult,
} from "../../model/notices/deliveries";
import { isFollowUp } from "../../model/notices/notice";
import type { Mailbox } from "../../model/notices/recipients";
import { paths } from "../../model/paths";
import type { MailMode, NotificationSettings } from "../../model/people/person";
import { tiesOf } from "../../model/seats/ties";
import { fingerprint } from "../../model/secrets";
import type { Table } from "../../model/table/table";
import { loadPushKeys, peekAtNotificationSettings, removeDevice } from "../../store/people/settings";
import { isBlocked } from "../../store/people/unsubscribes";
import { updateTable, type Snapshot } from "../../store/tables/tables";
import { asDeliveryResult, mailWithinLimits } from "../mail-limits";
import { contextOf, type Site } from "../site";

// How one notice is sent: by push if a device takes it, and otherwise by mail in the way that its player has chosen.

const NO_MAIL: DeliveryResult = { notice: { dueAt: null } };

/** The same for every try at one notice, so that a mail program can drop a repeat. */
export function mailIdOf(unsubscribeLink: string, noticeId: number): string {
  return fingerprint(`${unsubscribeLink}:${noticeId}`);
}

async function byMail(
  site: Site,
  table: Table,
  { index, notice }: Delivery,
  mailbox: Mailbox,
  mode: MailMode,
): Promise<DeliveryResult> {
  // The mail settings may be missing only for a while, so the notice is kept for later.
  if (!site.mail) return { notice: retryLater(notice, site.clock.now()) };
  const unconfirmed = mailbox.confirmed ? null : fingerprint(mailbox.address);
  if (unconfirmed && (await isBlocked(site.store, unconfirmed)))
    return { ...NO_MAIL, mailbox: { trouble: "blocked" } };

  const intoDigest: DeliveryResult = {
    notice: { status: "digest", dueAt: null, digestAt: nextDigestAt(site.clock.now()) },
    mailbox: { trouble: null },
  };
  // A warning cannot wait for the next digest, which may come after the deadline.
  const isUrgent = notice.reason === "link" || notice.reason === "deadline";
  if (mode === "digest" && !isUrgent) return intoDigest;

  const envelope: Envelope = {
    to: mailbox.address,
    id: mailIdOf(mailbox.unsubscribeLink, notice.id),
    thread: `table-${table.id}`,
    unsubscribe: mailbox.unsubscribeLink,
  };
  const kind = isUrgent ? "urgent" : "notice";
  const result = await mailWithinLimits(site, envelope, letterTo(table, index, contextOf(site)), {
    kind,
    unconfirmed,
  });
  if (result.is === "over-budget" && !isUrgent && index < table.players.length) return intoDigest;
  return asDeliveryResult(result, notice, site.clock.now());
}

/** Pushes to each device, and forgets those that are gone. Returns the best of the results. */
async function byPush(
  site: Site,
  table: Table,
  { index }: Delivery,
  devices: NotificationSettings["devices"],
): Promise<SendResult> {
  if (devices.length === 0) return "gone";
  const letter = letterTo(table, index, contextOf(site));
  const keys = await loadPushKeys(site.store, newPushKeys);
  const results = await Promise.all(
    devices.map(async (device) => {
      const result = await site.push.send({ device, keys, path: paths.table(table.id) }, letter);
      if (result === "gone") await removeDevice(site.store, device.holder, device.endpoint);
      return result;
    }),
  );
  return results.includes("sent") ? "sent" : (results.find((result) => result !== "gone") ?? "gone");
}

async function attempt(site: Site, table: Table, delivery: Delivery): Promise<DeliveryResult> {
  const { index, mailbox, notice } = delivery;
  const player = table.players[index];
  // Someone who asks for a link has lost their browser. They want it by mail and now, whatever their settings.
  const holders = player && notice.reason !== "link" ? tiesOf(player).map(({ id }) => id) : [];
  const { mode, devices } = await peekAtNotificationSettings(site.store, holders);

  const pushed = notice.wasPushed ? "sent" : await byPush(site, table, delivery, devices);
  const wasPushed = pushed === "sent";
  const takesMail = mailbox !== null && !mailbox.unsubscribed && mode !== "none";
  const needsMail = !wasPushed || (isFollowUp(notice) && site.mail !== null);
  const mailed = takesMail && needsMail ? await byMail(site, table, delivery, mailbox, mode) : NO_MAIL;

  const { dueAt, status = "unsent" } = mailed.notice;
  if (dueAt !== null || status !== "unsent") return { ...mailed, notice: { ...mailed.notice, wasPushed } };
  // No mail will go, so all depends on the push.
  if (wasPushed) return { ...mailed, notice: { status: "pushed", dueAt: null } };
  return pushed === "gone" ? mailed : { ...mailed, notice: retryLater(notice, site.clock.now()) };
}

/** Tries a delivery whose lease this instance holds, and records how it went. */
export async function deliver(site: Site, snapshot: Snapshot, delivery: Delivery): Promise<Snapshot> {
  const result = await attempt(site, snapshot.table, delivery);
  return updateTable(site.store, snapshot, (table) => withResult(table, delivery, result), {
    countsListeners: false,
  });
}
