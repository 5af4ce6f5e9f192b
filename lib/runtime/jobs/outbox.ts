import pThrottle from "p-throttle";
import { logFault } from "../../log";
import { deliveriesOf } from "../../model/notices/deliveries";
import { LEASE } from "../../model/notices/notice";
import { isRefusal } from "../../model/refusal";
import type { Table } from "../../model/table/table";
import { HOUR, SECOND } from "../../model/time";
import { digestsDue, postponeInOutbox, removeFromOutbox, tablesDue } from "../../store/outbox";
import { findTable } from "../../store/tables/tables";
import { JOB_TIME_LIMIT } from "../clock";
import type { Site } from "../site";
import { playComputers } from "./computer";
import { sendDigest } from "./digest";
import { deliverDue } from "./notices";
import { NO_WORK, sumOf, type Work } from "./work";

// The outbox worker runs the jobs that have fallen due, including those left undone by a request that died.

/** The most tables that are worked on at once. Each has its own login to the mail server. */
const MAX_BATCH = 20;

/** The same site, with its mails spaced out. Providers refuse what comes faster than their rate. */
function paced(site: Site): Site {
  const { mail, config } = site;
  const throttle = pThrottle({ limit: 1, interval: SECOND / config.mailsPerSecond });
  return { ...site, mail: mail && { send: throttle(mail.send) } };
}

async function workTable(site: Site, id: string): Promise<Work> {
  try {
    const snapshot = await findTable(site.store, id);
    if (snapshot) {
      const done = await deliverDue(site, snapshot);
      await playComputers(site, snapshot);
      return done;
    }
    // A lobby that has expired leaves its entry behind.
    await removeFromOutbox(site.store, id);
  } catch (error) {
    // One table must not hold up those behind it. Redis is usually soon back, but an unreadable table stays so.
    logFault("A table's mail was put off", error);
    const wait = isRefusal(error, "storage-unreachable") ? LEASE : HOUR;
    await postponeInOutbox(site.store, id, site.clock.now() + wait);
  }
  return NO_WORK;
}

/** Works on due tables, then on due digests, in batches, for about this long. The rest waits for the next call. */
export async function workOutbox(site: Site, duration: number): Promise<Work> {
  const { clock, store, config } = site;
  const [started, worker, batch] = [clock.now(), paced(site), Math.min(config.mailsPerSecond, MAX_BATCH)];
  const done: Work[] = [];
  for (const [findDue, work] of [
    [tablesDue, workTable],
    [digestsDue, sendDigest],
  ] as const) {
    let due: string[];
    do {
      due = await findDue(store, started, batch);
      done.push(...(await Promise.all(due.map((id) => work(worker, id)))));
    } while (due.length === batch && clock.now() - started < duration);
  }
  return sumOf(done);
}

/**
 * For a request that turned out to be a repeat. The first may have lost its write's reply, and so never have
 * started on its notices. This one waits until they fall due, and sends any that are still there.
 */
export function workTableWhenDue(site: Site, table: Table): void {
  const dueAt = Math.min(...deliveriesOf(table).map((delivery) => delivery.dueAt));
  if (dueAt > site.clock.now() + JOB_TIME_LIMIT) return;
  site.afterAnswer(async () => {
    await site.clock.sleep(dueAt - site.clock.now());
    await workTable(site, table.id);
  });
}
