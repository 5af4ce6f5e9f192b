import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import type { Context } from "../context";
import { newMailbox } from "../notices/recipients";
import { Refusal } from "../refusal";
import { requireSeat } from "../seats/access";
import { browserOf, type Caller } from "../seats/caller";
import { tiesOf } from "../seats/ties";
import { newPlayer, type Player } from "../table/players";
import type { SeatAtTable, Table } from "../table/table";

/** A friend is referred to by their seat at a table that both have played at. */
export interface FriendAt {
  table: string;
  seat: Seat;
}

export interface Friend {
  name: string;
  at: FriendAt;
  won: number;
  lost: number;
  /** Ties, and matches that a third player won. */
  neither: number;
}

/** What identifies a friend across tables: their browsers and accounts or, for a bot that has none, its name. */
function identitiesOf(player: Player): string[] {
  const ids = tiesOf(player).map(({ id }) => id);
  return ids.length > 0 ? ids : [`name ${player.name}`];
}

/** Someone resigned, ran out of time or ended the match before their first move. */
function wasLeftUnplayed({ stage, players }: Table): boolean {
  const endedBy = stage.is === "over" ? stage.seat : null;
  return players.some(({ resigned, sent }, seat) => sent === 0 && (resigned || seat === endedBy));
}

function friendAt({ table, seat }: SeatAtTable, other: Seat): Friend {
  const { name } = at(table.players, other);
  const friend: Friend = { name, at: { table: table.id, seat: other }, won: 0, lost: 0, neither: 0 };
  if (table.stage.is !== "over" || wasLeftUnplayed(table)) return friend;
  const { winner } = table.stage;
  return { ...friend, [winner === seat ? "won" : winner === other ? "lost" : "neither"]: 1 };
}

/** Everyone that these seats have played with. The first table at which a friend appears gives their name. */
export function tallyFriends(seats: readonly SeatAtTable[]): Friend[] {
  let known: { identities: string[]; friend: Friend }[] = [];
  for (const mine of seats) {
    for (const [other, player] of mine.table.players.entries()) {
      if (other === mine.seat || player.computer) continue;
      const entry = { identities: identitiesOf(player), friend: friendAt(mine, other) };
      // One seat may be tied to the browsers of two friends found so far. They are then one person, so merge them.
      const same = known.filter(({ identities }) => identities.some((id) => entry.identities.includes(id)));
      const [first, ...rest] = [...same, entry];
      for (const { identities, friend } of rest) {
        first.identities.push(...identities);
        for (const count of ["won", "lost", "neither"] as const) first.friend[count] += friend[count];
      }
      known = same.length > 0 ? known.filter((one) => !rest.includes(one)) : [...known, entry];
    }
  }
  return known.map(({ friend }) => friend);
}

/** The person at this seat, if the caller has played with them at this table. */
export function requireFriend(table: Table, seat: Seat, caller: Caller): Player {
  const friend = table.players[seat];
  if (!friend || friend.computer || table.deals === 0 || requireSeat(table, browserOf(caller)) === seat)
    throw new Refusal("not-a-friend");
  return friend;
}

/**
 * A friend's seat at a new table, with her browsers and her address. She has not asked for this table, so the
 * address counts as unconfirmed there: its mail is capped, and one unsubscribe stops all such tables.
 */
export function broughtAlong(friend: Player, context: Context): Player {
  const mailbox = friend.mailbox?.unsubscribed === false ? newMailbox(friend.mailbox.address, context) : null;
  const ties = tiesOf(friend).map((tie) => ({ ...tie, since: 0 }));
  return { ...newPlayer(friend.name, mailbox, context.newSecret(), context), ties, addressPrompt: "never" };
}
