import { z } from "zod";
import type { UnsubscribeTarget } from "../../model/notices/unsubscribing";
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
