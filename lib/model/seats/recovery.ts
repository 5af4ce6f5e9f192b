import type { Seat } from "../../../engine/game";
import { at, range } from "../../../engine/lists";
import type { Context } from "../context";
import { withNotices } from "../notices/notice";
import type { Mailbox } from "../notices/recipients";
import { Refusal } from "../refusal";
import { changePlayer, otherSeats, type Player } from "../table/players";
import type { Table } from "../table/table";
import { withRemark } from "../talk/remarks";
import { DAY } from "../time";
import { seatOf } from "./access";
import type { Caller } from "./caller";
import { isTiedBy, tiesOf, withTie, type Tie } from "./ties";

// Getting a seat back, for a player who finds herself a spectator, as after joining in a chat app's own browser.

/** A browser that asks the other players to let it into a seat. It shows its code, so that they can check who asks. */
export interface SeatRequest {
  seat: Seat;
  tie: Tie;
  code: string;
  at: number;
}

/** What a seat was before another browser was let in, so that its owner can undo that. */
export interface Takeover {
  by: Seat;
  ties: Tie[];
  mailbox: Mailbox | null;
}

/** A request that nobody answers lapses after a week. */
export function openSeatRequests({ claims }: Table, now: number): SeatRequest[] {
  return claims.filter((request) => now - request.at < 7 * DAY);
}

function getsMail({ mailbox }: Player, { mailIsOn }: Context): boolean {
  return (
    mailIsOn &&
    mailbox?.unsubscribed === false &&
    mailbox.trouble !== "failing" &&
    mailbox.trouble !== "blocked"
  );
}

/** Whether a fresh link is mailed to the seat's address, or the other players are asked. Refuses if neither can be. */
export function wayBackInto(table: Table, seat: Seat, caller: Caller, context: Context): "mailed" | "asked" {
  const player = table.players[seat];
  if (!player || player.computer || table.deals === 0) throw new Refusal("no-such-seat");
  if (seatOf(table, caller) !== null) throw new Refusal("seated-already");
  if (getsMail(player, context)) return "mailed";
  if (table.players.every((other) => other === player || other.computer))
    throw new Refusal("nobody-to-let-in");
  return "asked";
}

export function withSeatRequest(table: Table, seat: Seat, tie: Tie, context: Context): Table {
  const request = { seat, tie, code: String(1000 + context.randomBelow(9000)), at: context.now };
  const others = openSeatRequests(table, context.now).filter((other) => other.tie.id !== tie.id);
  return withNotices({ ...table, claims: [...others, request] }, otherSeats(table, seat), "news", context);
}

export function withSeatRequestAnswered(
  table: Table,
  by: Seat,
  { code, letIn }: { code: string; letIn: boolean },
  context: Context,
): Table {
  const request = openSeatRequests(table, context.now).find((open) => open.code === code && open.seat !== by);
  if (!request) return table;
  const answered = { ...table, claims: table.claims.filter((other) => other !== request) };
  if (!letIn) return answered;

  const player = at(table.players, request.seat);
  const entered = changePlayer(answered, request.seat, {
    ties: withTie(player.ties, { ...request.tie, since: table.version }),
    // An earlier takeover is kept, or a second one would take the undo away from the seat's first owner.
    takeover: player.takeover ?? { by, ties: tiesOf(player), mailbox: player.mailbox },
  });
  const noted = withRemark(entered, { is: "let-in", seat: by, about: request.seat }, context);
  return withNotices(noted, range(table.players.length), "news", context);
}

/** The seat that this caller held before another browser was let into it. They need not hold it still. */
export function takeoverFrom({ players }: Table, caller: Caller): { seat: Seat; takeover: Takeover } | null {
  const [found = null] = players.flatMap(({ takeover }, seat) =>
    takeover && isTiedBy(takeover.ties, caller) ? [{ seat, takeover }] : [],
  );
  return found;
}

export function withTakeoverUndone(
  table: Table,
  seat: Seat,
  { ties, mailbox }: Takeover,
  context: Context,
): Table {
  // The other browser may have copied the links, or changed the address.
  const restored = changePlayer(table, seat, {
    ties,
    mailbox: mailbox && { ...mailbox, link: context.newSecret() },
    link: context.newSecret(),
    arrival: null,
    takeover: null,
  });
  const noted = withRemark(restored, { is: "shut-out", seat }, context);
  return withNotices(noted, otherSeats(table, seat), "news", context);
}

/** Undoes a takeover at a rematch, to which the other browser may have followed. */
export function withTakeoverUndoneAtRematch(
  table: Table,
  seat: Seat,
  takeover: Takeover,
  context: Context,
): Table {
  const { mailbox: current } = at(table.players, seat);
  // Each table needs an unsubscribe link of its own.
  const restored = takeover.mailbox && { ...takeover.mailbox, unsubscribeLink: context.newSecret() };
  const mailbox = current?.address === restored?.address ? current : restored;
  return withTakeoverUndone(table, seat, { ...takeover, mailbox }, context);
}
