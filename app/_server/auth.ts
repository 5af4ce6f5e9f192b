import NextAuth, { type NextAuthResult } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { cookies } from "next/headers";
import { z } from "zod";
import { logFault } from "@/lib/log";
import { spendSignIn } from "@/lib/people/sign-in";
import { DAY, SECOND } from "@/lib/time";
import { GUEST_COOKIE, SESSION_COOKIE, cookieOptions } from "./cookies";
import { quietSite } from "./site";

// Auth.js keeps the session. Its own mail provider is not used: a scanner's GET spends that link, and its
// Redis adapter lets one link be used many times at once. No /api/auth route is needed, since only actions sign in.
export const { auth, signIn, signOut }: NextAuthResult = NextAuth(() => {
  const site = quietSite();
  return {
    secret: site.config.authSecret ?? undefined,
    trustHost: true,
    useSecureCookies: cookieOptions(site).secure,
    // In the cookie, or every request would read Redis once more.
    session: { strategy: "jwt", maxAge: (365 * DAY) / SECOND },
    cookies: { sessionToken: { name: SESSION_COOKIE, options: cookieOptions(site) } },
    logger: { error: (error) => logFault("Auth.js refused", error) },
    providers: [
      Credentials({
        credentials: { secret: {} },
        async authorize({ secret }) {
          const guest = (await cookies()).get(GUEST_COOKIE)?.value;
          const account = await spendSignIn(site, z.string().parse(secret), { guest });
          // The name tells this account from a deleted one with the same address.
          return account && { email: account.address, name: String(account.createdAt) };
        },
      }),
    ],
  };
});
