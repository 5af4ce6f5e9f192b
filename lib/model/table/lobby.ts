import type { Level } from "../../../engine/computer";
import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import { capitalize } from "../../../engine/words";
import type { Context } from "../context";
import { withNotices } from "../notices/notice";
import { newMailbox, recipientsOf, type Recipient } from "../notices/recipients";
import { startMatch } from "../play/moves";
import { gameOf } from "../play/round";
import { Refusal } from "../refusal";
import { seatOf } from "../seats/access";
import { browserOf, cameByMail, type Caller } from "../seats/caller";
import { newPlayer } from "./players";
import type { SeatAtTable, Table } from "./table";

// A table before its first deal. Seat 0 is the creator's.

export function startIfFull(table: Table, context: Context): Table {
  return table.players.length === table.seats ? startMatch(table, context) : table;
}

export interface Newcomer {
  name: string;
  email: string | null;
}

/** Gives a newcomer the next open seat, or returns the one that this request or browser has taken already. */
export function sitDown(
  table: Table,
  { name, email }: Newcomer,
  caller: Caller,
  request: string,
  context: Context,
): SeatAtTable {
  const repeated = table.players.findIndex((player) => player.arrival === request);
  const taken = repeated >= 0 ? repeated : seatOf(table, { ...browserOf(caller), link: caller.link });
  if (taken !== null) return { table, seat: taken };
  if (table.stage.is !== "open") throw new Refusal(table.deals === 0 ? "table-cancelled" : "table-full");

  const followed = followedInvitation(table, caller);
  const invitation = followed ?? table.invitations.find(({ mailbox }) => mailbox?.address === email);
  // If she follows her invitation and keeps its address, its link goes on working as her seat link.
  const invitedAt = followed?.mailbox?.address === email ? followed.mailbox : null;
  const mailbox = invitedAt ?? (email === null ? null : newMailbox(email, context));
  const joined: Table = {
    ...table,
    players: [...table.players, newPlayer(name, mailbox, request, context)],
    invitations: table.invitations.filter((other) => other !== invitation),
  };
  return { table: startIfFull(joined, context), seat: table.players.length };
}

/** The invitation whose link the caller came by. */
export function followedInvitation({ invitations }: Table, caller: Caller): Recipient | undefined {
  return invitations.find(({ mailbox }) => cameByMail(caller, mailbox));
}

/** Adds the computer as the next player. `request` lets a repeat see that it is there already. */
export function withComputer(table: Table, level: Level, request: string, context: Context): Table {
  const name = `${capitalize(level)} bot`;
  const numbered = (number: number): string => (number > 1 ? `${name} ${number}` : name);
  let number = 1;
  while (table.players.some((other) => other.name === numbered(number))) number++;
  const player = newPlayer(numbered(number), null, request, context);
  return { ...table, players: [...table.players, { ...player, computer: level, addressPrompt: "never" }] };
}

export function startWithThoseSeated(table: Table, context: Context): Table {
  const seats = table.players.length;
  const { min } = gameOf(table).players;
  if (seats < min) throw new Refusal("too-few-players", { min });
  // If the chosen starter never came, it goes by lot.
  const firstStarter = (table.firstStarter ?? seats) < seats ? table.firstStarter : null;
  return startMatch({ ...table, seats, firstStarter }, context);
}

/** Those who came later move up a seat. A player with an address gets one last mail, which says so. */
export function withoutSeat(table: Table, seat: Seat, context: Context): Table {
  const { mailbox } = at(table.players, seat);
  const players = table.players.toSpliced(seat, 1);
  if (!mailbox) return { ...table, players };

  const removed = { mailbox: { ...mailbox, link: context.newSecret() }, notice: null };
  // Anyone removed earlier is forgotten once their mail has gone.
  const invitations = table.invitations.filter(
    ({ notice }) => notice?.reason !== "removed" || notice.dueAt !== null,
  );
  const next = { ...table, players, invitations: [...invitations, removed] };
  return withNotices(next, [recipientsOf(next).length - 1], "removed", context);
}

export function cancelled(table: Table, { now }: Context): Table {
  return {
    ...table,
    invitations: [],
    stage: { is: "over", by: "cancellation", seat: 0, winner: null, at: now },
  };
}
