import type { Seat } from "../../engine/game";
import type { Site } from "../site";
import { readShelf } from "../store/shelves";
import { findTable, type Snapshot } from "../store/tables";

const AT_ONCE = 10;

/** Works on every table of a guest or an account, a few at a time. */
export async function forEachTable<T>(
  { store }: Site,
  holder: string,
  work: (snapshot: Snapshot, seat: Seat) => Promise<T>,
): Promise<T[]> {
  const entries = [
    ...(await readShelf(store, holder, "live")),
    ...(await readShelf(store, holder, "finished")),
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
