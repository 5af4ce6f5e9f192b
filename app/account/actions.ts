"use server";

import { deleteAccount } from "@/lib/people/account";
import { mailSignInLink } from "@/lib/people/sign-in";
import { addDevice, chooseTelling, dropDevice, publicPushKey } from "@/lib/people/telling";
import { signOut } from "../_server/auth";
import { answer, deliberately } from "../_server/browser";
import { checkedSession } from "../_server/session";
import type { Answer } from "../_ui/answer";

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
  return deliberately(null, (site, caller) => chooseTelling(site, caller, mode));
}

export async function pushKeyAction(): Promise<Answer<string>> {
  return answer(publicPushKey);
}

export async function addDeviceAction(subscription: unknown): Promise<Answer<void>> {
  return deliberately(null, (site, caller) => addDevice(site, caller, subscription));
}

export async function dropDeviceAction(endpoint: string): Promise<Answer<void>> {
  return deliberately(null, (site, caller) => dropDevice(site, caller, endpoint));
}
