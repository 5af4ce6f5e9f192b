import { z } from "zod";
import type { Account, SignIn } from "../../model/people/person";
import { fingerprint } from "../../model/secrets";
import { encode } from "../format/codec";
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

/** Deletes all that is stored under a guest's or an account's own id. */
export async function forgetHolder(store: Store, holder: string): Promise<void> {
  const { keys } = store;
  await store.ask(z.number(), (redis) =>
    redis.del(
      keys.person(holder),
      keys.account(holder),
      keys.games(holder, "live"),
      keys.games(holder, "finished"),
    ),
  );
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

export function findSignIn(store: Store, secret: string): Promise<SignIn | null> {
  return findRecord(store, "signIn", store.keys.signIn(fingerprint(secret)));
}

export async function removeSignIn(store: Store, secret: string): Promise<void> {
  await store.ask(z.number(), (redis) => redis.del(store.keys.signIn(fingerprint(secret))));
}
