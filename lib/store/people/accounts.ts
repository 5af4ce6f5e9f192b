import { z } from "zod";
import { SESSION_LIFETIME, type Account, type Session, type SignIn } from "../../model/people/accounts";
import { fingerprint } from "../../model/secrets";
import { decode, encode } from "../format/codec";
import { findOrCreate, findRecord } from "../records";
import type { Store } from "../redis";

export function findAccount(store: Store, id: string): Promise<Account | null> {
  return findRecord(store, "account", store.keys.account(id));
}

export function openAccount(store: Store, address: string, now: number): Promise<Account> {
  return findOrCreate(store, "account", store.keys.account(fingerprint(address)), {
    address,
    createdAt: now,
  });
}

/** Ends one session or, given an account's id, all of its sessions so far. */
export async function saveSignOut(store: Store, id: string, now: number): Promise<void> {
  await store.ask(z.unknown(), (redis) =>
    redis.set(store.keys.signOut(fingerprint(id)), String(now), { px: SESSION_LIFETIME }),
  );
}

/** Whether a session has not been signed out, and its account not deleted. Every request asks, so it is one command. */
export async function isSessionLive(
  store: Store,
  { id, address, createdAt, since }: Session,
): Promise<boolean> {
  const [{ keys }, accountId] = [store, fingerprint(address)];
  const text = z.string().nullable();
  const [stored, endedAt, allEndedAt] = await store.ask(z.tuple([text, text, text]), (redis) =>
    redis.mget(keys.account(accountId), keys.signOut(fingerprint(id)), keys.signOut(fingerprint(accountId))),
  );
  if (endedAt !== null || (allEndedAt !== null && since <= Number(allEndedAt))) return false;
  // A replica may not have a new account yet.
  const account = stored === null ? await findAccount(store, accountId) : decode("account", stored);
  return account?.createdAt === createdAt;
}

/** Only the secret's fingerprint is kept, so a copy of the store signs nobody in. */
export async function saveSignIn(
  store: Store,
  secret: string,
  signIn: SignIn,
  lifetime: number,
): Promise<void> {
  await store.ask(z.unknown(), (redis) =>
    redis.set(store.keys.signIn(fingerprint(secret)), encode(signIn), { px: lifetime }),
  );
}

/** By the fingerprint of its secret. */
export function findSignIn(store: Store, hash: string): Promise<SignIn | null> {
  return findRecord(store, "signIn", store.keys.signIn(hash));
}

export async function removeSignIn(store: Store, hash: string): Promise<void> {
  await store.ask(z.number(), (redis) => redis.del(store.keys.signIn(hash)));
}
