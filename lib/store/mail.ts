import { z } from "zod";
import { isSecret } from "../identity/secrets";
import { decode, subscriptionSchema, type Subscription } from "./format";
import type { Store } from "./redis";

/** The tables whose mail has waited longest. */
export function tablesWithMailDue(store: Store, now: number, count: number): Promise<string[]> {
  return store.ask(z.array(z.string()), (redis) =>
    redis.zrange(store.keys.outbox, "-inf", now, { byScore: true, offset: 0, count }),
  );
}

export async function removeFromOutbox(store: Store, id: string): Promise<void> {
  await store.ask(z.number(), (redis) => redis.zrem(store.keys.outbox, id));
}

export async function postponeInOutbox(store: Store, id: string, until: number): Promise<void> {
  await store.ask(z.unknown(), (redis) =>
    redis.zadd(store.keys.outbox, { xx: true }, { score: until, member: id }),
  );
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
