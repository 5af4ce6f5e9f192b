"use server";

import { holderOf } from "@/lib/identity/caller";
import { deleteAccount } from "@/lib/people/account";
import { mailSignInLink } from "@/lib/people/sign-in";
import { addDevice, chooseTelling, dropDevice, publicPushKey } from "@/lib/people/telling";
import type { Site } from "@/lib/site";
import { countArrival, type Arrival } from "@/lib/tables/arrival";
import { signOut } from "../_server/auth";
import { answer, deliberately } from "../_server/browser";
import { checkedSession } from "../_server/session";
import type { Answer } from "../_ui/actions/answer";

/** Settings are kept for good, and guests cost nothing to make. So each person counts once toward the hourly limit. */
function keepSetting(save: (site: Site, caller: Arrival) => Promise<void>): Promise<Answer<void>> {
  return deliberately(null, async (site, caller) => {
    await countArrival(site, caller.client, `settings:${holderOf(caller)}`);
    await save(site, caller);
  });
}

export async function signInLinkAction(email: string): Promise<Answer<void>> {
  return deliberately(null, (site, { client }) => mailSignInLink(site, client, { email }));
}

export async function signOutAction(): Promise<Answer<void>> {
  return answer(async () => void (await signOut({ redirect: false })));
}

export async function deleteAccountAction(): Promise<Answer<void>> {
  return answer(async (site) => {
    await deleteAccount(site, { account: (await checkedSession())?.account });
    await signOut({ redirect: false });
  });
}

export async function tellingAction(mode: string): Promise<Answer<void>> {
  return keepSetting((site, caller) => chooseTelling(site, caller, mode));
}

export async function pushKeyAction(): Promise<Answer<string>> {
  return answer(publicPushKey);
}

export async function addDeviceAction(subscription: unknown): Promise<Answer<void>> {
  return keepSetting((site, caller) => addDevice(site, caller, subscription));
}

export async function dropDeviceAction(endpoint: string): Promise<Answer<void>> {
  return deliberately(null, (site, caller) => dropDevice(site, caller, endpoint));
}
