import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import type { SeatAtTable } from "../../model/table/table";
import type { Site } from "../../runtime/site";
import { readIndex, removeFromIndex, type IndexedSeat } from "../../store/game-index";
import type { GameList } from "../../store/keys";
import { findTable, findTables, type Snapshot } from "../../store/tables/tables";

// Reading the tables in a person's or an address's index.

const AT_ONCE = 10;

export async function readLists(
  { store }: Site,
  holder: string,
  lists: readonly GameList[],
): Promise<IndexedSeat[]> {
  const entries: IndexedSeat[] = [];
  // One after the other, so that a table which finishes meanwhile is not missed.
  for (const list of lists) entries.push(...(await readIndex(store, holder, list)));
  return entries;
}

/** Runs `work` on the table of each entry, a few at a time. */
export async function forEachTable<T>(
  { store }: Site,
  entries: readonly IndexedSeat[],
  work: (snapshot: Snapshot, seat: Seat) => Promise<T>,
): Promise<T[]> {
  const results: T[] = [];
  for (let start = 0; start < entries.length; start += AT_ONCE) {
    const batch = entries.slice(start, start + AT_ONCE).map(async ({ id, seat }) => {
      const snapshot = await findTable(store, id);
      return snapshot ? [await work(snapshot, seat)] : [];
    });
    for (const found of await Promise.all(batch)) results.push(...found);
  }
  return results;
}

export interface ListPage {
  held: SeatAtTable[];
  unreadable: string[];
  hasMore: boolean;
}

/** `count` tables of a list, from `offset` on. Lobbies that have expired are left out, and removed from it. */
export async function loadList(
  site: Site,
  holder: string,
  list: GameList,
  offset: number,
  count: number,
): Promise<ListPage> {
  const listed = await readIndex(site.store, holder, list, offset, count + 1);
  const entries = listed.slice(0, count);
  const ids = entries.map(({ id }) => id);
  const found = await findTables(site.store, ids);
  const gone = entries.filter((_, index) => found[index] === "gone");
  if (gone.length > 0) site.afterAnswer(() => removeFromIndex(site.store, holder, list, gone));
  const held = found.flatMap((table, index) => {
    const { seat } = at(entries, index);
    return typeof table === "object" && table.players[seat] ? [{ table, seat }] : [];
  });
  return {
    held,
    unreadable: ids.filter((_, index) => found[index] === "unreadable"),
    hasMore: listed.length > count,
  };
}
