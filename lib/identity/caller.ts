import type { Seat } from "../../engine/game";
import { at } from "../../engine/lists";
import { Refusal } from "../refusal";
import type { Mailbox, Player, Table } from "../store/format";
import { fingerprint, isSameSecret } from "./secrets";

const MAX_BROWSERS = 20;

/** What a request brings to prove a seat. With nothing, it is a spectator's. */
export interface Caller {
  /** A script's bearer token. A wrong one is an error. */
  token?: string;
  /** The secret of the link that a browser opened last at this table. A dead one is ignored. */
  link?: string;
  /** A browser's long-lived guest cookie. */
  guest?: string;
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

/** Where a browser is tied to two seats, the later tie wins. */
function seatOfGuest(table: Table, guest: string): Seat | null {
  const browser = fingerprint(guest);
  const ties = table.players.map(({ browsers }) => browsers.find(({ id }) => id === browser)?.since ?? -1);
  const latest = Math.max(...ties);
  return latest < 0 ? null : ties.indexOf(latest);
}

export function seatOf(table: Table, { token, link, guest }: Caller): Seat | null {
  const seat = table.players.findIndex((player) => opens(token ?? link, player));
  if (seat >= 0) return seat;
  if (token !== undefined) throw new Refusal("unauthorized", "That token opens no seat at this table.");
  return guest === undefined ? null : seatOfGuest(table, guest);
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

/** The player after a deliberate act: tied to this browser and, if they came by mail, confirmed. */
export function recognized(table: Table, seat: Seat, caller: Caller): Player {
  let player = at(table.players, seat);
  if (caller.guest !== undefined && seatOfGuest(table, caller.guest) !== seat) {
    const id = fingerprint(caller.guest);
    const others = player.browsers.filter((browser) => browser.id !== id);
    player = { ...player, browsers: [...others, { id, since: table.version }].slice(-MAX_BROWSERS) };
  }
  if (cameByMail(caller, player.mailbox) && !player.mailbox.confirmed) {
    player = { ...player, mailbox: { ...player.mailbox, confirmed: true, trouble: null } };
  }
  return player;
}
