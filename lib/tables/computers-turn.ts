import type { Level } from "../../engine/computer";
import type { Seat } from "../../engine/game";
import { at } from "../../engine/lists";
import { postNotices } from "../notify/notices";
import type { Site } from "../site";
import type { Table } from "../store/format";
import { updateTable, type Snapshot, type Written } from "../store/tables";
import { computersMove } from "./computer";
import { changePlayer } from "./players";
import { toAct } from "./position";
import { applyMove, playOn } from "./progress";

/** The tables that this instance is thinking about. It only saves work: the write decides whose move counts. */
const thinking = new Set<string>();

export function computerToAct({ players }: Table): { seat: Seat; level: Level } | null {
  const [first = null] = players.flatMap(({ computer, waiting }, seat) =>
    computer && waiting ? [{ seat, level: computer }] : [],
  );
  return first;
}

/** Moves until the seat is no longer to act, so that a draw and a lay are one write. */
function afterTurn(table: Table, seat: Seat, level: Level, now: number): Table {
  let current = table;
  do {
    current = playOn(applyMove(current, seat, computersMove(current, seat, level), now), now);
  } while (toAct(current).includes(seat));
  return changePlayer(current, seat, { sent: at(table.players, seat).sent + 1, lastMovedAt: now });
}

/** Plays one computer's turn, if one is due, in one write with its notices. Null if this instance is at it already. */
export async function playComputersTurn(site: Site, known: Snapshot): Promise<Written | null> {
  if (thinking.has(known.stamp)) return null;
  thinking.add(known.stamp);
  try {
    return await updateTable(site.store, known, (table) => {
      const due = computerToAct(table);
      return due ? postNotices(site, table, afterTurn(table, due.seat, due.level, site.clock.now())) : table;
    });
  } finally {
    thinking.delete(known.stamp);
  }
}
