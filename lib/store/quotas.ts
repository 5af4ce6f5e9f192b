import { z } from "zod";
import type { Store } from "./redis";
import { TAKE_TICKET } from "./scripts";

export interface Quota {
  name: string;
  limit: number;
  window: number;
}

/** Answers null if the ticket fits the quota, or else the time at which there will be room. */
export async function takeTicket(
  store: Store,
  quota: Quota,
  ticket: string,
  now: number,
): Promise<number | null> {
  const args = [ticket, quota.limit, now, now - quota.window, quota.window];
  const oldest = await store.ask(z.coerce.number().nullable(), (redis) =>
    redis.eval(TAKE_TICKET, [store.keys.quota(quota.name)], args),
  );
  return oldest === null ? null : oldest + quota.window;
}

export async function returnTicket(store: Store, quota: Quota, ticket: string): Promise<void> {
  await store.ask(z.number(), (redis) => redis.zrem(store.keys.quota(quota.name), ticket));
}
