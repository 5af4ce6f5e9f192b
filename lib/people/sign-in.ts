import { z } from "zod";
import { holderOf, seatOf, withTie, type Caller } from "../identity/caller";
import { addressSchema } from "../identity/person";
import { fingerprint, newSecret } from "../identity/secrets";
import { paths } from "../links";
import { logFault } from "../log";
import { sendWithinLimits } from "../notify/budget";
import { mailOf } from "../notify/compose";
import { signInLetter } from "../notify/letter";
import { parse, Refusal, tooMany } from "../refusal";
import type { Site } from "../site";
import { STORED_FORMAT, type Account, type Table } from "../store/format";
import {
  findSignIn,
  forgetHolder,
  loadPeople,
  openAccount,
  removeSignIn,
  saveDevice,
  saveSignIn,
  saveTelling,
} from "../store/people";
import { returnTicket, takeTicket } from "../store/quotas";
import { firstOffered, updateTable } from "../store/tables";
import { recognize } from "../tables/act";
import { countArrival } from "../tables/arrival";
import { changePlayer } from "../tables/players";
import { DAY, MINUTE } from "../time";
import { forEachTable } from "./tables-held";

const LIFETIME = 30 * MINUTE;
const LINKS_PER_DAY = 5;

const requestSchema = z.object({
  email: addressSchema.refine((address) => address !== null, "Please type your address."),
});

/** Why nobody can sign in at this site, or null if they can. */
export function whyNoSignIn({ config }: Site): string | null {
  if (!config.mail) return "Signing in works by mail, and mail is off on this site.";
  return config.authSecret ? null : "Signing in is off on this site, because AUTH_SECRET is missing.";
}

export async function mailSignInLink(site: Site, client: string, input: unknown): Promise<void> {
  const address = parse(requestSchema, input).email ?? "";
  const whyNot = whyNoSignIn(site);
  if (whyNot) throw new Refusal("misconfigured", whyNot);

  const now = site.clock.now();
  const secret = newSecret();
  const id = fingerprint(`mail:${secret}`);
  await countArrival(site, client, id);
  const quota = { name: `sign-in:${fingerprint(address)}`, limit: LINKS_PER_DAY, window: DAY };
  const roomAt = await takeTicket(site.store, quota, id, now);
  if (roomAt !== null)
    throw tooMany("That address has had several sign-in links today. Please try tomorrow.", roomAt - now);

  await saveSignIn(
    site.store,
    secret,
    { format: STORED_FORMAT, address, expiresAt: now + LIFETIME },
    LIFETIME,
  );
  const letter = signInLetter(site.config.appUrl + paths.signIn(secret), LIFETIME / MINUTE);
  const mail = mailOf(site.config, letter, { to: address, id, thread: `sign-in-${id}`, unsubscribe: null });
  const sending = await sendWithinLimits(site, mail, { kind: "asked", unconfirmed: null }).catch(
    (error: unknown) => {
      logFault("A sign-in mail was not sent", error);
      return null;
    },
  );
  if (sending?.is === "sent") return;
  await returnTicket(site.store, quota, id);
  throw sending
    ? tooMany("This site has sent all the mail that it may today. Please try later.", sending.roomAt - now)
    : new Refusal("unavailable", "The mail could not be sent. Check the address, and try again.", {
        field: "email",
      });
}

/** The address that a link would sign in, or null if it is spent or too old. Looking spends nothing. */
export async function lookAtSignIn(site: Site, secret: string): Promise<string | null> {
  const signIn = await findSignIn(site.store, secret);
  return signIn && signIn.expiresAt > site.clock.now() ? signIn.address : null;
}

function handedOver(table: Table, guest: string, account: string): Table {
  return table.players.reduce((current, { ties }, seat) => {
    const tie = ties.find(({ id }) => id === guest);
    if (!tie) return current;
    const kept = withTie(
      ties.filter((other) => other !== tie),
      { ...tie, id: account, isAccount: true },
    );
    const changed = changePlayer(current, seat, { ties: kept });
    // That confirms the seat's address too, if it is the account's.
    return seatOf(changed, { account }) === seat
      ? recognize({ table: changed, seat }, { account }).table
      : changed;
  }, table);
}

/** The guest's seats and choices move to the account, so that signing out leaves none behind. */
async function gather(site: Site, guest: string, account: string): Promise<void> {
  await forEachTable(site, guest, (snapshot) =>
    updateTable(site.store, snapshot, (table) => handedOver(table, guest, account)),
  );
  const { mode, chosenAt, devices } = await loadPeople(site.store, [guest, account]);
  if (chosenAt !== null) await saveTelling(site.store, account, mode, chosenAt);
  for (const device of devices) await saveDevice(site.store, account, device);
  await forgetHolder(site.store, guest);
}

/** Spends a link. Of any number who try at once, one gets the account and the rest null. */
export async function spendSignIn(site: Site, secret: string, { guest }: Caller): Promise<Account | null> {
  const address = await lookAtSignIn(site, secret);
  const attempt = newSecret();
  if (
    address === null ||
    (await firstOffered(site.store, fingerprint(`sign-in:${secret}`), attempt)) !== attempt
  )
    return null;
  await removeSignIn(site.store, secret);

  const account = await openAccount(site.store, address, site.clock.now());
  const browser = holderOf({ guest });
  if (browser !== null) await gather(site, browser, fingerprint(address));
  return account;
}
