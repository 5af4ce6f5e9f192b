import { z } from "zod";
import { signInLetter } from "../../channels/letters";
import { paths } from "../../model/paths";
import { handedOver } from "../../model/people/accounts";
import type { Account } from "../../model/people/person";
import { Refusal } from "../../model/refusal";
import { holderOf } from "../../model/seats/caller";
import { fingerprint } from "../../model/secrets";
import { DAY, MINUTE } from "../../model/time";
import { newSecret } from "../../random";
import { commit } from "../../runtime/commit";
import { mailWithinLimits } from "../../runtime/mail-limits";
import type { Site } from "../../runtime/site";
import { findSignIn, forgetHolder, openAccount, removeSignIn, saveSignIn } from "../../store/people/accounts";
import { copySettings } from "../../store/people/settings";
import { refundQuota, spendQuota } from "../../store/quotas";
import { firstOffered } from "../../store/records";
import { addressSchema } from "../addresses";
import { siteCommand } from "../command";
import { orRefuse } from "../input";
import { countHourly } from "../requests";
import { forEachTable } from "./held-tables";

const LIFETIME = 30 * MINUTE;
const LINKS_PER_DAY = 5;

/** Why nobody can sign in at this site, or null if they can. */
export function whyNoSignIn({ config }: Site): Refusal | null {
  if (!config.mail) return new Refusal("sign-in-needs-mail");
  return config.authSecret ? null : new Refusal("sign-in-needs-secret");
}

export const mailSignInLink = siteCommand({
  input: z.object({
    email: addressSchema.refine((address) => address !== null, orRefuse("address-missing")),
  }),
  isForPages: true,
  async handle(site, caller, { email }) {
    const whyNot = whyNoSignIn(site);
    if (whyNot) throw whyNot;

    const [address, secret, now] = [email ?? "", newSecret(), site.clock.now()];
    const id = fingerprint(`mail:${secret}`);
    await countHourly(site, caller, id);
    const quota = { name: `sign-in:${fingerprint(address)}`, limit: LINKS_PER_DAY, window: DAY };
    const roomAt = await spendQuota(site.store, quota, id, now);
    if (roomAt !== null) throw new Refusal("too-many-sign-ins", { wait: roomAt - now });

    await saveSignIn(site.store, secret, { address, expiresAt: now + LIFETIME }, LIFETIME);
    const letter = signInLetter(site.config.appUrl + paths.signIn(secret), LIFETIME / MINUTE);
    const envelope = { to: address, id, thread: `sign-in-${id}`, unsubscribe: null };
    const result = await mailWithinLimits(site, envelope, letter, { kind: "urgent", unconfirmed: null });
    if (result.is === "sent") return;
    await refundQuota(site.store, quota, id);
    if ("roomAt" in result) throw new Refusal("mail-budget-spent", { wait: result.roomAt - now });
    throw result.is === "gone"
      ? new Refusal("address-refused", { field: "email" })
      : new Refusal("mail-failed");
  },
});

/** The address that a link would sign in, or null if it is spent or too old. Looking spends nothing. */
export async function lookAtSignIn(site: Site, secret: string): Promise<string | null> {
  const signIn = await findSignIn(site.store, secret);
  return signIn && signIn.expiresAt > site.clock.now() ? signIn.address : null;
}

/** The guest's seats and settings move to the account, so that signing out leaves none behind in the browser. */
async function mergeGuest(site: Site, guest: string, account: string): Promise<void> {
  await forEachTable(site, guest, (snapshot) =>
    commit(site, snapshot, (table) => handedOver(table, guest, account)),
  );
  await copySettings(site.store, guest, account);
  await forgetHolder(site.store, guest);
}

/** Uses up a link, given its secret. Of any number who try at once, one gets the account and the rest null. */
export const spendSignIn = siteCommand({
  input: z.string(),
  async handle(site, { guest }, secret): Promise<Account | null> {
    const address = await lookAtSignIn(site, secret);
    if (address === null) return null;
    const attempt = newSecret();
    if ((await firstOffered(site.store, fingerprint(`sign-in:${secret}`), attempt)) !== attempt) return null;
    await removeSignIn(site.store, secret);

    const account = await openAccount(site.store, address, site.clock.now());
    const browser = holderOf({ guest });
    if (browser !== null) await mergeGuest(site, browser, fingerprint(address));
    return account;
  },
});
