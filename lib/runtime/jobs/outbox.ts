import { logFault } from "../../log";
import { deliveriesOf } from "../../model/notices/deliveries";
import { LEASE } from "../../model/notices/notice";
import { isRefusal } from "../../model/refusal";
import type { Table } from "../../model/table/table";
import { HOUR } from "../../model/time";
import { digestsDue, postponeInOutbox, removeFromOutbox, tablesDue } from "../../store/outbox";
import { findTable } from "../../store/tables/tables";
import { JOB_TIME_LIMIT } from "../clock";
import type { Site } from "../site";
import { playComputers } from "./computer";
import { sendDigest } from "./digest";
import { deliverDue } from "./notices";

// The outbox worker runs the jobs that have fallen due, including those left undone by a request that died.

/** Tables that are worked on at once, each with its own connection to the mail server. */
const BATCH = 20;

async function workTable(site: Site, id: string): Promise<number> {
  try {
    const snapshot = await findTable(site.store, id);
    if (snapshot) {
      const tried = await deliverDue(site, snapshot);
      await playComputers(site, snapshot);
      return tried;
    }
    // A lobby that has expired leaves its entry behind.
    await removeFromOutbox(site.store, id);
  } catch (error) {
    // One table must not hold up those behind it. Redis is usually soon back, but an unreadable table stays so.
    logFault("A table's mail was put off", error);
    const wait = isRefusal(error, "storage-unreachable") ? LEASE : HOUR;
    await postponeInOutbox(site.store, id, site.clock.now() + wait);
  }
  return 0;
}

/** Works on due tables, then on due digests, in batches, for about this long. The rest waits for the next call. */
export async function workOutbox(site: Site, duration: number): Promise<{ tried: number }> {
  const { clock, store } = site;
  const started = clock.now();
  let tried = 0;
  for (const [findDue, work] of [
    [tablesDue, workTable],
    [digestsDue, sendDigest],
  ] as const) {
    let due: string[];
    do {
      due = await findDue(store, started, BATCH);
      for (const count of await Promise.all(due.map((id) => work(site, id)))) tried += count;
    } while (due.length === BATCH && clock.now() - started < duration);
  }
  return { tried };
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
