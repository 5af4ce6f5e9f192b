import { z } from "zod";
import type { UnsubscribeTarget } from "../../model/people/person";
import { isSecret } from "../../model/secrets";
import { encode } from "../format/codec";
import { findRecord } from "../records";
import type { Store } from "../redis";

export async function findUnsubscribeTarget(store: Store, secret: string): Promise<UnsubscribeTarget | null> {
  return isSecret(secret) ? findRecord(store, "unsubscribeTarget", store.keys.unsubscribe(secret)) : null;
}

export async function saveUnsubscribeTarget(
  store: Store,
  secret: string,
  target: UnsubscribeTarget,
): Promise<void> {
  await store.ask(z.unknown(), (redis) => redis.set(store.keys.unsubscribe(secret), encode(target)));
}

export async function isBlocked(store: Store, addressId: string): Promise<boolean> {
  return (await store.ask(z.number(), (redis) => redis.exists(store.keys.blocked(addressId)))) > 0;
}

export async function setBlocked(store: Store, addressId: string, blocked: boolean): Promise<void> {
  const key = store.keys.blocked(addressId);
  await store.ask(z.unknown(), (redis) => (blocked ? redis.set(key, "1") : redis.del(key)));
}
