import { cookies } from "next/headers";
import { paths } from "@/lib/model/paths";
import type { Caller } from "@/lib/model/seats/caller";
import { isSecret } from "@/lib/model/secrets";
import { DAY, SECOND } from "@/lib/model/time";
import type { Site } from "@/lib/runtime/site";
import { cookieOptions, GUEST_COOKIE, SEAT_COOKIE } from "./cookies";
import { currentSession } from "./session";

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
