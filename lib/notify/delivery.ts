import { fingerprint } from "../identity/secrets";
import { logFault } from "../log";
import type { Site } from "../site";
import { recipientsOf, type Mailbox, type Notice, type Recipient, type Table } from "../store/format";
import { isBlocked } from "../store/mail";
import { returnTicket, takeTicket } from "../store/quotas";
import { updateTable, type Snapshot } from "../store/tables";
import { DAY, HOUR, SECOND } from "../time";
import { composeMail } from "./compose";
import { UNCONFIRMED_MAILS_PER_DAY } from "./limits";
import { changeRecipients } from "./notices";

/** One notice on its way to one mailbox. */
export interface Errand {
  mailbox: Mailbox;
  notice: Notice;
}

type Attempt = { notice: Partial<Notice>; trouble: Mailbox["trouble"] };

/** The errands of a table that wait to be mailed, each with its recipient's place. */
export function errandsOf(table: Table): (Errand & { place: number; dueAt: number })[] {
  return recipientsOf(table).flatMap(({ mailbox, notice }, place) =>
    mailbox && notice && notice.dueAt !== null ? [{ mailbox, notice, place, dueAt: notice.dueAt }] : [],
  );
}

export function isSameErrand({ mailbox, notice }: Recipient, errand: Errand): boolean {
  return mailbox?.unsubscribeLink === errand.mailbox.unsubscribeLink && notice?.id === errand.notice.id;
}

/** Capped so that every daily cron tries again. */
function backoff(failures: number): number {
  return Math.min(5 * SECOND * 3 ** failures, 12 * HOUR);
}

async function attempt(site: Site, table: Table, errand: Errand): Promise<Attempt> {
  const { store, clock, mailer } = site;
  const { mailbox, notice } = errand;
  if (!mailer) throw new Error("No errand is run while mail is off");

  // Anyone can type any address. Until its owner has answered, it is protected across all tables.
  const addressId = fingerprint(mailbox.address);
  const quota = { name: `unconfirmed:${addressId}`, limit: UNCONFIRMED_MAILS_PER_DAY, window: DAY };
  const ticket = fingerprint(`${mailbox.unsubscribeLink}:${notice.id}`);
  if (!mailbox.confirmed) {
    if (await isBlocked(store, addressId)) return { notice: { dueAt: null }, trouble: "blocked" };
    const roomAt = await takeTicket(store, quota, ticket, clock.now());
    if (roomAt !== null) return { notice: { dueAt: roomAt }, trouble: "capped" };
  }

  try {
    await mailer.send(composeMail(site.config, table, mailbox, ticket));
    return { notice: { status: "mailed", dueAt: null }, trouble: null };
  } catch (error) {
    logFault("A mail was not sent", error);
    if (!mailbox.confirmed) await returnTicket(store, quota, ticket);
    const dueAt = clock.now() + backoff(notice.failures);
    return { notice: { dueAt, failures: notice.failures + 1 }, trouble: "failing" };
  }
}

/** Tries an errand whose lease this instance holds, and records how it went. */
export async function deliver(site: Site, snapshot: Snapshot, errand: Errand): Promise<Snapshot> {
  const outcome = await attempt(site, snapshot.table, errand);
  return updateTable(site.store, snapshot, (table) =>
    changeRecipients(table, (recipient) => {
      const { mailbox, notice } = recipient;
      if (mailbox?.unsubscribeLink !== errand.mailbox.unsubscribeLink) return {};
      // The player may have moved, or had newer news, while the mail was on its way.
      const isStillWanted = notice?.dueAt != null && isSameErrand(recipient, errand);
      return {
        mailbox: { ...mailbox, trouble: outcome.trouble },
        notice: isStillWanted ? { ...notice, ...outcome.notice } : notice,
      };
    }),
  );
}
