import { cookies, headers } from "next/headers";
import type { Caller } from "@/lib/identity/caller";
import { isSecret, newSecret } from "@/lib/identity/secrets";
import { paths } from "@/lib/links";
import { asRefusal, Refusal } from "@/lib/refusal";
import type { Site } from "@/lib/site";
import type { Arrival } from "@/lib/tables/arrival";
import { DAY, SECOND } from "@/lib/time";
import type { Answer } from "../_ui/actions/answer";
import { admit, clientOf } from "./client";
import { cookieOptions, GUEST_COOKIE, SEAT_COOKIE } from "./cookies";
import { currentSession } from "./session";
import { currentSite } from "./site";

/** The longest that browsers allow. */
const COOKIE_LIFETIME = 400 * DAY;

export async function setCookie(
  site: Site,
  name: string,
  value: string | null,
  path: string = "/",
): Promise<void> {
  (await cookies()).set(name, value ?? "", {
    ...cookieOptions(site),
    path,
    maxAge: value === null ? 0 : COOKIE_LIFETIME / SECOND,
  });
}

/** Only this table's pages ever get the cookie. */
export function setSeatCookie(site: Site, id: string, secret: string | null): Promise<void> {
  return setCookie(site, SEAT_COOKIE, secret, paths.table(id));
}

export async function browserCaller(): Promise<Caller> {
  const jar = await cookies();
  const secretIn = (name: string): string | undefined => {
    const value = jar.get(name)?.value;
    return value && isSecret(value) ? value : undefined;
  };
  return {
    link: secretIn(SEAT_COOKIE),
    guest: secretIn(GUEST_COOKIE),
    account: (await currentSession())?.account,
  };
}

/** Runs a server action. A thrown error would reach the page without its message. */
export async function answer<T>(work: (site: Site) => Promise<T>): Promise<Answer<T>> {
  try {
    await admit();
    return { ok: true, value: await work(currentSite()) };
  } catch (error) {
    const { code, message, details } = asRefusal(error);
    return { ok: false, code, message, field: details.field };
  }
}

/**
 * Runs a server action that is a player's own deliberate act, at table `id` or at none yet. The use case
 * ties the seat to the guest cookie, which then replaces the table's: browsers keep only about 180.
 */
export function deliberately<T>(
  id: string | null,
  work: (site: Site, arrival: Arrival) => Promise<T>,
): Promise<Answer<T>> {
  return answer(async (site) => {
    const { link, guest, account } = await browserCaller();
    const arrival = { link, account, guest: guest ?? newSecret(), client: clientOf(await headers()) };
    const result = await work(site, arrival);
    // Setting a cookie renders the page again, so an ordinary move sets none. A new table renews it.
    if (!guest || link || id === null) await setCookie(site, GUEST_COOKIE, arrival.guest);
    if (link && id !== null) await setSeatCookie(site, id, null);
    return result;
  });
}

/**
 * Gives a browser its guest cookie ahead of an act that cannot be repeated. If the cookie came with that
 * act's answer and the answer were lost, the seat would be taken and nobody would hold it.
 */
export async function greet(site: Site): Promise<void> {
  if (!(await browserCaller()).guest) await setCookie(site, GUEST_COOKIE, newSecret());
}

export async function requireGreeted(): Promise<void> {
  if ((await browserCaller()).guest) return;
  throw new Refusal(
    "unauthorized",
    "This browser keeps no cookies, so it would lose your seat. Allow them here, and try again.",
  );
}
