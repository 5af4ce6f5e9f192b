import { cookies } from "next/headers";
import { cache } from "react";
import { fingerprint } from "@/lib/model/secrets";
import { MINUTE } from "@/lib/model/time";
import { findAccount } from "@/lib/store/people/accounts";
import { SESSION_COOKIE } from "./cookies";
import { getSite } from "./site";

/** How long an instance trusts that an account still exists, so that a move need not wait to ask. */
const TRUSTED_FOR = 10 * MINUTE;
const MOST_REMEMBERED = 10_000;

const checkedAt = new Map<string, number>();

export interface Session {
  account: string;
  address: string;
}

async function readSession(trustedFor: number): Promise<Session | null> {
  const site = getSite();
  if (!site.config.authSecret || !(await cookies()).get(SESSION_COOKIE)?.value) return null;
  // Auth.js is imported on demand, so that a guest's request never waits for it to load.
  const { auth } = await import("./auth");
  const { email: address, createdAt } = (await auth())?.user ?? {};
  if (!address || createdAt === undefined) return null;

  const account = fingerprint(address);
  const key = `${account} ${createdAt}`;
  if (Date.now() - (checkedAt.get(key) ?? 0) >= trustedFor) {
    checkedAt.delete(key);
    if ((await findAccount(site.store, account))?.createdAt !== createdAt) return null;
    if (checkedAt.size >= MOST_REMEMBERED) checkedAt.clear();
    checkedAt.set(key, Date.now());
  }
  return { account, address };
}

export const currentSession = cache((): Promise<Session | null> => readSession(TRUSTED_FOR));

/** For pages about the account itself: it asks the store every time. */
export function checkedSession(): Promise<Session | null> {
  return readSession(0);
}
