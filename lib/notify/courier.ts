import { logFault } from "../log";
import type { Site } from "../site";
import {
  addressesWithDigestDue,
  postponeInOutbox,
  refileInOutbox,
  removeFromOutbox,
  tablesWithMailDue,
} from "../store/mail";
import { Unreachable } from "../store/redis";
import { findTable, loadTable, updateTable, type Snapshot, type Written } from "../store/tables";
import { computerToAct, playComputersTurn } from "../tables/computers-turn";
import { HOUR, MINUTE } from "../time";
import { deliver, errandsOf, isSameErrand, type Errand } from "./delivery";
import { sendDigest } from "./digest";
import { changeRecipients, LEASE, postReminders } from "./notices";

/** When to stop starting work. On Vercel's Hobby plan a function lives for five minutes, `after()` included. */
export const SHIFT = 4 * MINUTE;
/** Tables that are worked on at once, each with its own connection to the mail server. */
const BATCH = 20;

/** Posts the table's due reminders, leases its due notices, and tries each. Answers how many there were. */
async function deliverDue(site: Site, known: Snapshot): Promise<number> {
  const now = site.clock.now();
  let claimed: Errand[] = [];
  const snapshot = await updateTable(site.store, known, (table) => {
    const reminded = postReminders(table, now);
    claimed = errandsOf(reminded).filter(({ dueAt }) => dueAt <= now);
    if (claimed.length === 0) return reminded;
    return changeRecipients(reminded, (_, place) => {
      const errand = claimed.find((errand) => errand.place === place);
      return errand ? { notice: { ...errand.notice, dueAt: now + LEASE } } : {};
    });
  });
  // An entry that is early would otherwise stay at the head of the outbox, and a batch of them would block it.
  if (claimed.length === 0) await refileInOutbox(site.store, snapshot);
  await Promise.all(claimed.map((errand) => deliver(site, snapshot, errand)));
  return claimed.length;
}

/** Sees one new notice through, for as long as this request lives. After that the outbox has it. */
async function runErrand(site: Site, written: Written, errand: Errand, mayBeHere: boolean): Promise<void> {
  const { clock, store, config } = site;
  const { id } = written.table;
  const shiftEnds = clock.now() + SHIFT;
  const pendingIn = ({ table }: Snapshot): Errand | undefined =>
    errandsOf(table).find((pending) => isSameErrand(pending, errand));

  let snapshot: Snapshot = written;
  if (mayBeHere) {
    await clock.sleep(config.mailGrace);
    snapshot = await loadTable(store, id);
  }
  const leased = pendingIn(snapshot);
  // A different due time means that the lease ran out, and another instance has taken over.
  if (!leased || leased.dueAt !== errand.notice.dueAt) return;
  snapshot = await deliver(site, snapshot, leased);

  for (let retry = pendingIn(snapshot); retry && retry.dueAt < shiftEnds; retry = pendingIn(snapshot)) {
    await clock.sleep(retry.dueAt - clock.now());
    await deliverDue(site, await loadTable(store, id));
    snapshot = await loadTable(store, id);
  }
}

/** Plays the computers' turns that are due, one write each. */
export async function playComputers(site: Site, known: Snapshot): Promise<void> {
  for (let snapshot: Snapshot = known; computerToAct(snapshot.table);) {
    const written = await playComputersTurn(site, snapshot);
    if (!written) return;
    mailNotices(site, written);
    snapshot = written;
  }
}

/** After the answer, plays any turn of the computer's that is due. Any request that sees one may call it. */
export function wakeComputer(site: Site, snapshot: Snapshot): void {
  if (computerToAct(snapshot.table)) site.afterAnswer(() => playComputers(site, snapshot));
}

/** After the answer, mails the notices that this write posted: at once, unless their player may be at the table. */
function mailNotices(site: Site, written: Written): void {
  const { table, listeners } = written;
  if (listeners.length === 0) return;

  for (const errand of errandsOf(table).filter(({ notice }) => notice.id === table.version)) {
    const player = table.players[errand.place];
    const hasJustMoved = site.clock.now() - (player?.lastMovedAt ?? -Infinity) < site.config.mailGrace;
    const mayBeHere =
      player !== undefined &&
      errand.notice.reason !== "link" &&
      (hasJustMoved || listeners[errand.place] !== 0);
    site.afterAnswer(() => runErrand(site, written, errand, mayBeHere));
  }
}

/** All that follows a write, once its answer has gone. */
export function dispatch(site: Site, written: Written): void {
  wakeComputer(site, written);
  mailNotices(site, written);
}

/** For a request that turned out to be a repeat: the first may never have learnt that it had notices to mail. */
export function standBy(site: Site, { table }: Snapshot): void {
  const dueAt = Math.min(...errandsOf(table).map((errand) => errand.dueAt));
  if (dueAt > site.clock.now() + SHIFT) return;
  site.afterAnswer(async () => {
    await site.clock.sleep(dueAt - site.clock.now());
    await workTable(site, table.id);
  });
}

async function workTable(site: Site, id: string): Promise<number> {
  try {
    const snapshot = await findTable(site.store, id);
    if (snapshot) {
      const tried = await deliverDue(site, snapshot);
      await playComputers(site, snapshot);
      return tried;
    }
    // An expired lobby leaves its entry behind. A live table's entry is its own writes' business.
    await removeFromOutbox(site.store, id);
  } catch (error) {
    // One table must not hold up the mail behind it. Redis is soon back, but an unreadable table stays so.
    logFault("A table's mail was put off", error);
    await postponeInOutbox(site.store, id, site.clock.now() + (error instanceof Unreachable ? LEASE : HOUR));
  }
  return 0;
}

/** Tries overdue notices, then digests, in batches, for about this long. Whatever is left waits for the next call. */
export async function workOutbox(site: Site, duration: number): Promise<{ tried: number }> {
  const { clock, store } = site;
  const started = clock.now();
  let tried = 0;
  for (const [findDue, work] of [
    [tablesWithMailDue, workTable],
    [addressesWithDigestDue, sendDigest],
  ] as const) {
    let due: string[];
    do {
      due = await findDue(store, started, BATCH);
      for (const count of await Promise.all(due.map((id) => work(site, id)))) tried += count;
    } while (due.length === BATCH && clock.now() - started < duration);
  }
  return { tried };
}
