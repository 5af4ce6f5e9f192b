"use server";

import { deleteAccount } from "@/lib/commands/people/account";
import { runAction } from "../_server/actions";
import { signOut } from "../_server/auth";
import { checkedSession } from "../_server/session";
import type { Answer } from "../_ui/actions/answer";

export async function signOutAction(): Promise<Answer<void>> {
  return runAction(async () => void (await signOut({ redirect: false })));
}

export async function deleteAccountAction(): Promise<Answer<void>> {
  return runAction(async (site) => {
    await deleteAccount(site, { account: (await checkedSession())?.account });
    await signOut({ redirect: false });
  });
}
