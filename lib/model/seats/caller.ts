import type { Seat } from "../../../engine/game";
import type { Mailbox } from "../notices/recipients";
import { fingerprint, isSameSecret } from "../secrets";

/** Who makes a request, and what they bring to prove a seat. With no proof, they are a spectator. */
export interface Caller {
  /** A script's bearer token. A wrong one is an error. */
  token?: string;
  /** The secret of the link that a browser opened last at this table. A revoked or wrong one is ignored. */
  link?: string;
  /** A browser's long-lived guest cookie. */
  guest?: string;
  /** The id of the account that is signed in: the fingerprint of its address. */
  account?: string;
  /** The seat that the acting page shows. Another tab may have opened another seat's link since. */
  shownSeat?: Seat;
  /** Their network address, for rate limits. */
  client?: string;
  /** A repeat with the same key has no further effect. */
  idempotencyKey?: string;
}

/** The id under which a browser's seats and settings are kept: its account's or, failing that, its guest's. */
export function holderOf({ guest, account }: Caller): string | null {
  return account ?? (guest === undefined ? null : fingerprint(guest));
}

/** The caller with its lasting cookies only, and no link or token. */
export function browserOf({ guest, account }: Caller): Caller {
  return { guest, account };
}

/** Whether the caller's link is the one that was mailed to this address. */
export function cameByMail({ token, link = token }: Caller, mailbox: Mailbox | null): mailbox is Mailbox {
  return link !== undefined && mailbox !== null && isSameSecret(link, mailbox.link);
}
