import type { Seat } from "../../engine/game";
import { browserOf, holderOf, requireSeat, tiesOf, type Caller } from "../identity/caller";
import { newSecret } from "../identity/secrets";
import { Refusal } from "../refusal";
import type { Site } from "../site";
import type { Player } from "../store/format";
import { readShelf } from "../store/shelves";
import { loadTable } from "../store/tables";
import { newMailbox, newPlayer } from "../tables/players";
import { loadHeld, type Held } from "./my-games";

/** The tally is counted when it is read, from this many of the latest matches. */
export const MATCHES_TALLIED = 200;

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

/** A friend's seat is recognized by its browsers and accounts. One that has none, such as a bot's, by its name. */
function marksOf(player: Player): string[] {
  const ids = tiesOf(player).map(({ id }) => id);
  return ids.length > 0 ? ids : [`name ${player.name}`];
}

function tally(held: readonly Held[]): Friend[] {
  let known: { marks: string[]; friend: Friend }[] = [];
  for (const { table, seat } of held) {
    const { stage } = table;
    for (const [other, player] of table.players.entries()) {
      if (other === seat || player.computer) continue;
      const result =
        stage.is !== "over"
          ? null
          : stage.winner === seat
            ? "won"
            : stage.winner === other
              ? "lost"
              : "neither";
      const friend: Friend = {
        name: player.name,
        at: { table: table.id, seat: other },
        won: 0,
        lost: 0,
        neither: 0,
      };
      if (result) friend[result] = 1;

      // One seat can show that two friends so far are one person. The first met, at the latest table, gives the name.
      const entry = { marks: marksOf(player), friend };
      const same = known.filter(({ marks }) => marks.some((mark) => entry.marks.includes(mark)));
      const [first, ...rest] = [...same, entry];
      for (const { marks, friend } of rest) {
        first.marks.push(...marks);
        for (const count of ["won", "lost", "neither"] as const) first.friend[count] += friend[count];
      }
      known = same.length > 0 ? known.filter((one) => !rest.includes(one)) : [...known, entry];
    }
  }
  return known.map(({ friend }) => friend);
}

export async function friendsOf(
  site: Site,
  caller: Caller,
): Promise<{ friends: Friend[]; unreadable: string[] }> {
  const holder = holderOf(caller);
  if (holder === null) return { friends: [], unreadable: [] };
  const shelves = await Promise.all(
    (["live", "finished"] as const).map((shelf) => readShelf(site.store, holder, shelf, 0, MATCHES_TALLIED)),
  );
  const { held, unreadable } = await loadHeld(site, holder, shelves.flat());
  const played = held.filter(({ table }) => table.deals > 0);
  return { friends: tally(played.sort((a, b) => b.table.createdAt - a.table.createdAt)), unreadable };
}

async function findFriend(site: Site, caller: Caller, { table: id, seat }: FriendAt): Promise<Player> {
  const { table } = await loadTable(site.store, id);
  const friend = table.players[seat];
  if (!friend || friend.computer || table.deals === 0 || requireSeat(table, browserOf(caller)) === seat) {
    throw new Refusal("illegal", "You can bring only someone that you have played with.");
  }
  return friend;
}

export async function nameOfFriend(site: Site, caller: Caller, at: FriendAt): Promise<string> {
  return (await findFriend(site, caller, at)).name;
}

/**
 * The friend, for a new table, with her browsers and her address. She has not asked for this table, so the
 * address counts as unconfirmed there: it is capped, and one unsubscribe stops all such tables.
 */
export async function bringFriend(site: Site, caller: Caller, at: FriendAt): Promise<Player> {
  const friend = await findFriend(site, caller, at);
  const mailbox = friend.mailbox && !friend.mailbox.unsubscribed ? newMailbox(friend.mailbox.address) : null;
  const ties = tiesOf(friend).map((tie) => ({ ...tie, since: 0 }));
  return { ...newPlayer(friend.name, mailbox, newSecret()), ties, addressPrompt: "never" };
}
