import type { User } from "next-auth";
import type { Provider } from "next-auth/providers";
import Discord from "next-auth/providers/discord";
import GitHub from "next-auth/providers/github";
import Google from "next-auth/providers/google";
import { z } from "zod";
import { addressSchema } from "@/lib/commands/addresses";
import { SECOND } from "@/lib/model/time";
import type { Config } from "@/lib/runtime/config";

// An account is its address. So a provider signs someone in only with an address that it has verified.

function userAt(address: unknown, isVerified: unknown): User {
  return { email: (isVerified === true && addressSchema.safeParse(address).data) || null };
}

const gitHubAddresses = z.array(z.object({ email: z.string(), primary: z.boolean(), verified: z.boolean() }));

/** GitHub's profile does not say whether its address is verified, and Auth.js does not ask. */
async function userAtGitHub(accessToken: string | undefined): Promise<User> {
  const response = await fetch("https://api.github.com/user/emails", {
    headers: { Authorization: `Bearer ${accessToken}`, "User-Agent": "Postcards" },
    signal: AbortSignal.timeout(8 * SECOND),
  });
  const primary = gitHubAddresses.parse(await response.json()).find(({ primary }) => primary);
  return userAt(primary?.email, primary?.verified);
}

export function providersOf({ providers: { google, github, discord } }: Config): Provider[] {
  return [
    google && Google({ ...google, profile: ({ email, email_verified }) => userAt(email, email_verified) }),
    github && GitHub({ ...github, profile: (_, { access_token }) => userAtGitHub(access_token) }),
    discord && Discord({ ...discord, profile: ({ email, verified }) => userAt(email, verified) }),
  ].filter((provider) => provider !== undefined);
}
