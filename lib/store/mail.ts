import { z } from "zod";
import { isSecret } from "../identity/secrets";
import { mailDueAt } from "./effects";
import { decode, subscriptionSchema, type Subscription } from "./format";
import type { Store } from "./redis";
import { LEASE_DIGEST, REFILE, RELEASE_DIGEST } from "./scripts";
import type { Snapshot } from "./tables";

function dueIn(store: Store, queue: string, now: number, count: number): Promise<string[]> {
  return store.ask(z.array(z.string()), (redis) =>
    redis.zrange(queue, "-inf", now, { byScore: true, offset: 0, count }),
  );
}

/** The tables whose mail has waited longest. */
export function tablesWithMailDue(store: Store, now: number, count: number): Promise<string[]> {
  return dueIn(store, store.keys.outbox, now, count);
}

export async function removeFromOutbox(store: Store, id: string): Promise<void> {
  await store.ask(z.number(), (redis) => redis.zrem(store.keys.outbox, id));
}

export async function postponeInOutbox(store: Store, id: string, until: number): Promise<void> {
  await store.ask(z.unknown(), (redis) =>
    redis.zadd(store.keys.outbox, { xx: true }, { score: until, member: id }),
  );
}

/** Puts a table where it belongs in the outbox, unless it has been written since. */
export async function refileInOutbox(store: Store, { table, stamp }: Snapshot): Promise<void> {
  const dueAt = mailDueAt(table);
  const keys = [store.keys.table(table.id), store.keys.outbox];
  const args = [stamp, table.id, ...(dueAt === Infinity ? [] : [dueAt])];
  await store.ask(z.number(), (redis) => redis.eval(REFILE, keys, args));
}

/** How many tables and digests have mail that is due. */
export async function countMailDue(store: Store, now: number): Promise<number> {
  const count = (queue: string): Promise<number> =>
    store.ask(z.number(), (redis) => redis.zcount(queue, "-inf", now));
  return (await count(store.keys.outbox)) + (await count(store.keys.digests));
}

export async function findSubscription(store: Store, secret: string): Promise<Subscription | null> {
  if (!isSecret(secret)) return null;
  const stored = await store.ask(z.string().nullable(), (redis) =>
    redis.get(store.keys.subscription(secret)),
  );
  return stored === null ? null : decode(subscriptionSchema, stored);
}

export async function isBlocked(store: Store, addressId: string): Promise<boolean> {
  return (await store.ask(z.number(), (redis) => redis.exists(store.keys.blocked(addressId)))) > 0;
}

export async function setBlocked(store: Store, addressId: string, blocked: boolean): Promise<void> {
  const key = store.keys.blocked(addressId);
  await store.ask(z.unknown(), (redis) => (blocked ? redis.set(key, "1") : redis.del(key)));
}

export async function saveSubscription(
  store: Store,
  secret: string,
  subscription: Subscription,
): Promise<void> {
  await store.ask(z.unknown(), (redis) =>
    redis.set(store.keys.subscription(secret), JSON.stringify(subscription)),
  );
}

export function addressesWithDigestDue(store: Store, now: number, count: number): Promise<string[]> {
  return dueIn(store, store.keys.digests, now, count);
}

/** The tables in a digest that is due, which is then this caller's until `until`. Null if it is not due. */
export function leaseDigest(
  store: Store,
  addressId: string,
  now: number,
  until: number,
): Promise<string[] | null> {
  const keys = [store.keys.digests, store.keys.digest(addressId)];
  return store.ask(z.array(z.string()).nullable(), (redis) =>
    redis.eval(LEASE_DIGEST, keys, [addressId, now, until]),
  );
}

export async function releaseDigest(
  store: Store,
  addressId: string,
  nextAt: number,
  gone: string[],
): Promise<void> {
  const keys = [store.keys.digests, store.keys.digest(addressId)];
  await store.ask(z.number(), (redis) => redis.eval(RELEASE_DIGEST, keys, [addressId, nextAt, ...gone]));
}
