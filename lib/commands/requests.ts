import { z } from "zod";
import { Refusal } from "../model/refusal";
import { holderOf, type Caller } from "../model/seats/caller";
import { fingerprint } from "../model/secrets";
import { HOUR } from "../model/time";
import { newSecret } from "../random";
import type { Site } from "../runtime/site";
import { spendQuota } from "../store/quotas";
import { orRefuse, parse } from "./input";

// Repeating a request's key returns the seat that it took. So a key that is short enough to guess is refused.
const keySchema = z
  .string()
  .refine((key) => key.length >= 16 && key.length <= 255, orRefuse("bad-idempotency-key"));

/** An id by which repeats of a request are recognized, whether the caller or the Redis client repeats it. */
export function requestId({ idempotencyKey }: Caller, purpose: string): string {
  return idempotencyKey === undefined
    ? newSecret()
    : fingerprint(`${purpose}:${parse(keySchema, idempotencyKey)}`);
}

/** Counts a request toward TABLES_PER_HOUR, which covers all that stores something new or mails a stranger. */
export async function countHourly(
  { store, config, clock }: Site,
  { client = "" }: Caller,
  request: string,
): Promise<void> {
  const quota = { name: `tables:${fingerprint(client)}`, limit: config.tablesPerHour, window: HOUR };
  const now = clock.now();
  const roomAt = await spendQuota(store, quota, request, now);
  if (roomAt !== null) throw new Refusal("too-many-tables", { wait: roomAt - now });
}

export function requireHolder(caller: Caller): string {
  const holder = holderOf(caller);
  if (holder === null) throw new Refusal("no-cookies-for-settings");
  return holder;
}

/**
 * Settings never expire, and anyone can make new guests without end. So each holder who saves settings counts once
 * toward the client's hourly limit.
 */
export async function countedHolder(site: Site, caller: Caller): Promise<string> {
  const holder = requireHolder(caller);
  await countHourly(site, caller, `settings:${holder}`);
  return holder;
}
