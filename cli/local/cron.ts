import { DAY, MINUTE } from "../../lib/model/time";

/** Jobs that were running when the process last stopped are still leased. All leases have expired after this long. */
const AFTER_RESTART = 3.5 * MINUTE;

/** Stands in for Vercel's daily cron. A laptop is rarely on for a day, so it also runs on starting. */
export function startCron(origin: string, secret: string): void {
  const run = (): void => {
    // The site logs its own faults, and the next run tries again.
    fetch(`${origin}/api/cron`, { headers: { Authorization: `Bearer ${secret}` } }).catch(() => {});
  };
  run();
  setTimeout(run, AFTER_RESTART).unref();
  setInterval(run, DAY).unref();
}
