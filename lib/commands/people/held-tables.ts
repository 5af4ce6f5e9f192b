import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import type { SeatAtTable } from "../../model/table/table";
import type { Site } from "../../runtime/site";
import { readIndex, removeFromIndex, type IndexedSeat } from "../../store/game-index";
import { findTable, findTables, type Snapshot } from "../../store/tables/tables";

// Reading the tables at which a guest or an account holds a seat.

const AT_ONCE = 10;

/** Runs `work` on each of the holder's tables, a few at a time. */
export async function forEachTable<T>(
  { store }: Site,
  holder: string,
  work: (snapshot: Snapshot, seat: Seat) => Promise<T>,
): Promise<T[]> {
  const entries = [
    ...(await readIndex(store, holder, "live")),
    ...(await readIndex(store, holder, "finished")),
  ];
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

/** The tables behind some entries of the index. Lobbies that have expired are left out, and removed from it. */
export async function loadHeld(
  site: Site,
  holder: string,
  entries: readonly IndexedSeat[],
): Promise<{ held: SeatAtTable[]; unreadable: string[] }> {
  const ids = entries.map(({ id }) => id);
  const found = await findTables(site.store, ids);
  const gone = entries.filter((_, index) => found[index] === "gone");
  if (gone.length > 0) site.afterAnswer(() => removeFromIndex(site.store, holder, gone));
  const held = found.flatMap((table, index) => {
    const { seat } = at(entries, index);
    return typeof table === "object" && table.players[seat] ? [{ table, seat }] : [];
  });
  return { held, unreadable: ids.filter((_, index) => found[index] === "unreadable") };
}
