import NextAuth, { type NextAuthResult } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { cookies } from "next/headers";
import { z } from "zod";
import { spendSignIn } from "@/lib/commands/people/sign-in";
import { logFault } from "@/lib/log";
import { DAY, SECOND } from "@/lib/model/time";
import { cookieOptions, GUEST_COOKIE, SESSION_COOKIE } from "./cookies";
import { getSite } from "./site";

declare module "next-auth" {
  interface User {
    /** When the account was made. It tells this account from a deleted one with the same address. */
    createdAt?: number;
  }
}

/** A cookie that the first release set has the time in its `name`, as text. */
const createdAtSchema = z.union([
  z.object({ createdAt: z.number() }).transform(({ createdAt }) => createdAt),
  z.object({ name: z.string() }).transform(({ name }) => Number(name)),
]);

// Auth.js keeps the session. Its own mail provider is not used, because a mail scanner's GET would use up that link,
// and its Redis adapter lets one link be used many times at once. No /api/auth route is needed, since only server
// actions sign in.
export const { auth, signIn, signOut }: NextAuthResult = NextAuth(() => {
  const site = getSite();
  return {
    secret: site.config.authSecret ?? undefined,
    trustHost: true,
    useSecureCookies: cookieOptions(site).secure,
    // The session lives in the cookie. Storing it in Redis would add a read to every request.
    session: { strategy: "jwt", maxAge: (365 * DAY) / SECOND },
    cookies: { sessionToken: { name: SESSION_COOKIE, options: cookieOptions(site) } },
    logger: { error: (error) => logFault("Auth.js refused", error) },
    providers: [
      Credentials({
        credentials: { secret: {} },
        async authorize({ secret }) {
          const guest = (await cookies()).get(GUEST_COOKIE)?.value;
          const account = await spendSignIn(site, { guest }, secret);
          return account && { email: account.address, createdAt: account.createdAt };
        },
      }),
    ],
    callbacks: {
      jwt: ({ token, user }) => (user ? { ...token, createdAt: user.createdAt } : token),
      session: ({ session, token }) => ({
        ...session,
        user: { ...session.user, createdAt: createdAtSchema.safeParse(token).data },
      }),
    },
  };
});
