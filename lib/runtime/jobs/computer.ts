import { afterComputersTurn, computerToAct } from "../../model/play/computer-turn";
import type { Snapshot } from "../../store/tables/tables";
import type { Site } from "../site";
import { writeAndNotify } from "../write";

/**
 * The etags of the tables for which this instance is choosing a move. This only avoids duplicate work: if two instances
 * choose at once, the compare-and-set lets one move through.
 */
const thinking = new Set<string>();

/** Plays each turn of the computer's that is due, in one write each. */
export async function playComputers(site: Site, known: Snapshot): Promise<void> {
  const { table, etag } = known;
  if (!computerToAct(table) || thinking.has(etag)) return;
  thinking.add(etag);
  const written = await writeAndNotify(site, known, afterComputersTurn).finally(() => thinking.delete(etag));
  await playComputers(site, written);
}

/** Starts that job after the answer. Any request that sees the computer to act may do so. */
export function wakeComputer(site: Site, snapshot: Snapshot): void {
  if (computerToAct(snapshot.table)) site.afterAnswer(() => playComputers(site, snapshot));
}
