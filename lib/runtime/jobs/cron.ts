import { SECOND } from "../../model/time";
import { countDue } from "../../store/outbox";
import { JOB_TIME_LIMIT } from "../clock";
import type { Site } from "../site";
import { workOutbox } from "./outbox";
import { sumOf, type Work } from "./work";

/** The answer waits for retries that are this near, which are the first two. Its caller may not wait for minutes. */
const RETRIES_AWAITED = 30 * SECOND;

/** Works the outbox again whenever one of these retries falls due, as long as the next is near enough. */
async function retry(site: Site, done: Work, stopAt: number, longestWait: number): Promise<Work> {
  const { clock } = site;
  const nextAt = done.retriesAt.reduce((first, time) => Math.min(first, time), Infinity);
  if (Math.max(nextAt, clock.now()) >= stopAt || nextAt - clock.now() > longestWait) return done;

  await clock.sleep(nextAt - clock.now());
  const now = clock.now();
  const later = { ...done, retriesAt: done.retriesAt.filter((time) => time > now) };
  return retry(site, sumOf([later, await workOutbox(site, stopAt - now)]), stopAt, longestWait);
}

/**
 * One call of the cron. It may be the only one today, so it also sees to the retries of what it could not send.
 * `left` counts what is due, and what this call tried and has not got through.
 */
export async function runCron(site: Site): Promise<{ tried: number; left: number }> {
  const stopAt = site.clock.now() + JOB_TIME_LIMIT;
  const done = await retry(site, await workOutbox(site, JOB_TIME_LIMIT), stopAt, RETRIES_AWAITED);
  site.afterAnswer(async () => void (await retry(site, done, stopAt, Infinity)));

  const now = site.clock.now();
  const failing = done.retriesAt.filter((time) => time > now).length;
  return { tried: done.tried, left: failing + (await countDue(site.store, now)) };
}
