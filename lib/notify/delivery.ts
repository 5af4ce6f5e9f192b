import { tiesOf } from "../identity/caller";
import { fingerprint } from "../identity/secrets";
import { paths } from "../links";
import { logFault } from "../log";
import type { Site } from "../site";
import { recipientsOf, type Mailbox, type Notice, type Table } from "../store/format";
import { isBlocked } from "../store/mail";
import { glanceAtPeople } from "../store/people";
import { updateTable, type Snapshot } from "../store/tables";
import { HOUR, SECOND } from "../time";
import { sendWithinLimits } from "./budget";
import { letterTo, mailOf } from "./compose";
import { nextDigestAt } from "./digest";
import { changeRecipients } from "./notices";
import { pushToAll } from "./push";

const MAX_PUSH_TEXT = 300;

/** One notice on its way. */
export interface Errand {
  /** In `recipientsOf(table)`. */
  place: number;
  /** Names the recipient for good: those invited move up a place when someone sits down. */
  to: string;
  mailbox: Mailbox | null;
  notice: Notice;
  dueAt: number;
}

interface Outcome {
  notice: Partial<Notice>;
  trouble?: Mailbox["trouble"];
}

const UNREACHED: Outcome = { notice: { dueAt: null } };

export function errandsOf(table: Table): Errand[] {
  return recipientsOf(table).flatMap(({ mailbox, notice }, place) => {
    if (!notice || notice.dueAt === null) return [];
    const to = place < table.players.length ? `seat ${place}` : (mailbox?.unsubscribeLink ?? "");
    return [{ place, to, mailbox, notice, dueAt: notice.dueAt }];
  });
}

export function isSameErrand(one: Errand, other: Errand): boolean {
  return one.to === other.to && one.notice.id === other.notice.id;
}

/** The same for every try at one notice. */
export function mailIdOf(unsubscribeLink: string, noticeId: number): string {
  return fingerprint(`${unsubscribeLink}:${noticeId}`);
}

/** The wait is capped so that every daily cron tries again. */
function tryLater({ clock }: Site, { failures }: Notice): Outcome["notice"] {
  return { dueAt: clock.now() + Math.min(5 * SECOND * 3 ** failures, 12 * HOUR), failures: failures + 1 };
}

async function byMail(
  site: Site,
  table: Table,
  errand: Errand,
  mailbox: Mailbox,
  wantsDigest: boolean,
): Promise<Outcome> {
  const { place, notice } = errand;
  // If the settings are missing only for a while, the notice is still there afterwards.
  if (!site.mailer) return { notice: tryLater(site, notice) };
  const unconfirmed = mailbox.confirmed ? null : fingerprint(mailbox.address);
  if (unconfirmed && (await isBlocked(site.store, unconfirmed))) return { ...UNREACHED, trouble: "blocked" };

  const digest: Outcome = {
    notice: { status: "digest", dueAt: null, digestAt: nextDigestAt(site.clock.now()) },
    trouble: null,
  };
  if (wantsDigest) return digest;

  const mail = mailOf(site.config, letterTo(site, table, place), {
    to: mailbox.address,
    id: mailIdOf(mailbox.unsubscribeLink, notice.id),
    thread: `table-${table.id}`,
    unsubscribe: mailbox.unsubscribeLink,
  });
  const kind = notice.reason === "link" ? "asked" : "notice";
  try {
    const sending = await sendWithinLimits(site, mail, { kind, unconfirmed });
    if (sending.is === "sent") return { notice: { status: "mailed", dueAt: null }, trouble: null };
    if (sending.is === "over-budget" && kind === "notice" && place < table.players.length) return digest;
    return { notice: { dueAt: sending.roomAt }, trouble: "capped" };
  } catch (error) {
    logFault("A mail was not sent", error);
    return { notice: tryLater(site, notice), trouble: "failing" };
  }
}

/** By push if a device takes it, and else by mail in the way that its player has chosen. */
async function attempt(site: Site, table: Table, errand: Errand): Promise<Outcome> {
  const { place, mailbox, notice } = errand;
  const player = table.players[place];
  // Someone who asks for a link has lost their browser, and wants it by mail and now.
  const holders = player && notice.reason !== "link" ? tiesOf(player).map(({ id }) => id) : [];
  const { mode, devices } = await glanceAtPeople(site.store, holders);

  let pushed = "dead";
  if (devices.length > 0) {
    const { subject, news } = letterTo(site, table, place);
    const body = [...news.join(" ")].slice(0, MAX_PUSH_TEXT).join("");
    pushed = await pushToAll(site, devices, { title: subject, body, url: paths.table(table.id) });
  }
  if (pushed === "sent") return { notice: { status: "pushed", dueAt: null } };
  if (mailbox && !mailbox.unsubscribed && mode !== "none")
    return byMail(site, table, errand, mailbox, mode === "digest");
  return pushed === "failed" ? { notice: tryLater(site, notice) } : UNREACHED;
}

/** Tries an errand whose lease this instance holds, and records how it went. */
export async function deliver(site: Site, snapshot: Snapshot, errand: Errand): Promise<Snapshot> {
  const { notice: change, trouble } = await attempt(site, snapshot.table, errand);
  const record = (table: Table): Table => {
    // The player may have moved, or had newer news, while it was on its way.
    const wanted = errandsOf(table).find((pending) => isSameErrand(pending, errand));
    return changeRecipients(table, ({ mailbox }, place) => ({
      ...(place === wanted?.place && { notice: { ...wanted.notice, ...change } }),
      ...(trouble !== undefined &&
        mailbox &&
        mailbox.unsubscribeLink === errand.mailbox?.unsubscribeLink && { mailbox: { ...mailbox, trouble } }),
    }));
  };
  return updateTable(site.store, snapshot, record, { callsRoll: false });
}
