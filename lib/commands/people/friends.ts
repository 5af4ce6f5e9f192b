import { requireFriend, tallyFriends, type Friend, type FriendAt } from "../../model/people/friends";
import { holderOf, type Caller } from "../../model/seats/caller";
import type { Player } from "../../model/table/players";
import type { Site } from "../../runtime/site";
import { readIndex } from "../../store/game-index";
import { loadTable } from "../../store/tables/tables";
import { loadHeld } from "./held-tables";

/** The tally is counted when it is read, from this many of the latest matches. */
export const MATCHES_TALLIED = 200;

export async function friendsOf(
  site: Site,
  caller: Caller,
): Promise<{ friends: Friend[]; unreadable: string[] }> {
  const holder = holderOf(caller);
  if (holder === null) return { friends: [], unreadable: [] };
  const lists = await Promise.all(
    (["live", "finished"] as const).map((list) => readIndex(site.store, holder, list, 0, MATCHES_TALLIED)),
  );
  const { held, unreadable } = await loadHeld(site, holder, lists.flat());
  const played = held.filter(({ table }) => table.deals > 0);
  return { friends: tallyFriends(played.sort((a, b) => b.table.createdAt - a.table.createdAt)), unreadable };
}

export async function findFriend(site: Site, caller: Caller, { table: id, seat }: FriendAt): Promise<Player> {
  return requireFriend((await loadTable(site.store, id)).table, seat, caller);
}

/** Pages use this instead of `findFriend`, whose result holds the friend's links and address. */
export async function nameOfFriend(site: Site, caller: Caller, friend: FriendAt): Promise<string> {
  return (await findFriend(site, caller, friend)).name;
}
