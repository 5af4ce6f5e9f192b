import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import { Refusal } from "../refusal";
import { fingerprint, isSameSecret } from "../secrets";
import { withPlayer, type Player } from "../table/players";
import type { SeatAtTable, Table } from "../table/table";
import { browserOf, cameByMail, holderOf, type Caller } from "./caller";
import { seatHeldBy, tieFor, withTie } from "./ties";

// Which seat a caller proves, and what the table remembers of them when they act.

function opens(secret: string | undefined, player: Player): boolean {
  return (
    secret !== undefined &&
    (isSameSecret(secret, player.link) || cameByMail({ link: secret }, player.mailbox))
  );
}

export function seatOf(table: Table, caller: Caller): Seat | null {
  const { token, link, guest } = caller;
  const seat = table.players.findIndex((player) => opens(token ?? link, player));
  if (seat >= 0) return seat;
  if (token !== undefined) throw new Refusal("wrong-token");
  return seatHeldBy(table, [holderOf(caller), holderOf({ guest })]);
}

export function requireSeat(table: Table, caller: Caller): Seat {
  const seat = seatOf(table, caller);
  if (seat === null) throw new Refusal("not-seated");
  if (seat !== (caller.shownSeat ?? seat)) throw new Refusal("seat-changed");
  return seat;
}

/**
 * Ties the seat to the caller's browser and, if the caller proves the seat's address, confirms it. Only for a
 * player's own act, never for opening a link. Returns the same table if there is nothing new to remember.
 */
export function remember({ table, seat }: SeatAtTable, caller: Caller): SeatAtTable {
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
  return { table: withPlayer(table, seat, player), seat };
}

/** The seat that the caller proves, with the caller remembered at it. */
export function provenSeat(table: Table, caller: Caller): SeatAtTable {
  return remember({ table, seat: requireSeat(table, caller) }, caller);
}
