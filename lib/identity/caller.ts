import type { Seat } from "../../engine/game";
import { at } from "../../engine/lists";
import { Refusal } from "../refusal";
import type { Mailbox, Player, Table, Tie } from "../store/format";
import { fingerprint, isSameSecret } from "./secrets";

const MAX_TIES = 20;

/** What a request brings to prove a seat. With nothing, it is a spectator's. */
export interface Caller {
  /** A script's bearer token. A wrong one is an error. */
  token?: string;
  /** The secret of the link that a browser opened last at this table. A dead one is ignored. */
  link?: string;
  /** A browser's long-lived guest cookie. */
  guest?: string;
  /** The id of the account that is signed in: the fingerprint of its address. */
  account?: string;
  /** The seat that the acting page shows. Another tab may have opened another seat's link since. */
  shownSeat?: Seat;
}

export function cameByMail({ token, link = token }: Caller, mailbox: Mailbox | null): mailbox is Mailbox {
  return link !== undefined && mailbox !== null && isSameSecret(link, mailbox.link);
}

function opens(secret: string | undefined, player: Player): boolean {
  return (
    secret !== undefined &&
    (isSameSecret(secret, player.link) || cameByMail({ link: secret }, player.mailbox))
  );
}

/** Whom a browser's seats belong to: its account or, failing that, its guest cookie. */
export function holderOf({ guest, account }: Caller): string | null {
  return account ?? (guest === undefined ? null : fingerprint(guest));
}

export function isTiedBy(ties: readonly Tie[], { guest, account }: Caller): boolean {
  return ties.some(({ id }) => id === account || id === holderOf({ guest }));
}

/** A seat whose address is confirmed is that address's account's, even before anyone has signed in to it. */
export function tiesOf({ ties, mailbox }: Player): Tie[] {
  const id = mailbox?.confirmed ? fingerprint(mailbox.address) : null;
  return id === null || ties.some((tie) => tie.id === id)
    ? ties
    : [{ id, isAccount: true, since: 0 }, ...ties];
}

/** Where a browser is tied to two seats, the later tie wins. */
export function seatHeldBy(table: Table, holders: readonly (string | null)[]): Seat | null {
  const ties = table.players.map((player) =>
    Math.max(-1, ...tiesOf(player).flatMap(({ id, since }) => (holders.includes(id) ? [since] : []))),
  );
  const latest = Math.max(...ties);
  return latest < 0 ? null : ties.indexOf(latest);
}

export function seatOf(table: Table, caller: Caller): Seat | null {
  const { token, link, guest } = caller;
  const seat = table.players.findIndex((player) => opens(token ?? link, player));
  if (seat >= 0) return seat;
  if (token !== undefined) throw new Refusal("unauthorized", "That token opens no seat at this table.");
  return seatHeldBy(table, [holderOf(caller), holderOf({ guest })]);
}

/** The caller without any link: what it holds by its cookies alone. */
export function browserOf({ guest, account }: Caller): Caller {
  return { guest, account };
}

export function tieFor(table: Table, caller: Caller): Tie | null {
  const id = holderOf(caller);
  return id === null ? null : { id, isAccount: caller.account !== undefined, since: table.version };
}

/** The oldest browsers make way, but never an account. */
export function withTie(ties: readonly Tie[], tie: Tie): Tie[] {
  const all = [...ties.filter(({ id }) => id !== tie.id), tie];
  const oldest = all.length > MAX_TIES ? (all.find(({ isAccount }) => !isAccount) ?? all[0]) : undefined;
  return all.filter((other) => other !== oldest);
}

export function requireSeat(table: Table, caller: Caller): Seat {
  const seat = seatOf(table, caller);
  if (seat === null) {
    throw new Refusal("unauthorized", "Only a seated player can do that. Open your own link to get back in.");
  }
  if (seat !== (caller.shownSeat ?? seat)) {
    throw new Refusal(
      "stale",
      "This browser has changed seats, because another player's link was opened in it.",
    );
  }
  return seat;
}

/** The player after a deliberate act: tied to this browser and, if it proves the address, confirmed. */
export function recognized(table: Table, seat: Seat, caller: Caller): Player {
  let player = at(table.players, seat);
  const tie = tieFor(table, caller);
  if (tie && !(player.ties.some(({ id }) => id === tie.id) && seatOf(table, browserOf(caller)) === seat)) {
    player = { ...player, ties: withTie(player.ties, tie) };
  }
  const { mailbox } = player;
  if (
    mailbox &&
    !mailbox.confirmed &&
    (fingerprint(mailbox.address) === caller.account || cameByMail(caller, mailbox))
  ) {
    player = { ...player, mailbox: { ...mailbox, confirmed: true, trouble: null } };
  }
  return player;
}
