import { findOrCreate, findRecord } from "../records";
import type { Store } from "../redis";

/** The site's VAPID key pair, which signs each push. */
export interface PushKeys {
  publicKey: string;
  privateKey: string;
}

/** The pair is made once and stored with the data, because every push subscription is bound to it. */
export async function loadPushKeys(store: Store, make: () => PushKeys): Promise<PushKeys> {
  const key = store.keys.pushKeys;
  return (await findRecord(store, "pushKeys", key)) ?? findOrCreate(store, "pushKeys", key, make());
}
