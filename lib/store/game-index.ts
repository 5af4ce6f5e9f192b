import { z } from "zod";
import type { Seat } from "../../engine/game";
import { at } from "../../engine/lists";
import { seatHeldBy, tiesOf } from "../model/seats/ties";
import type { SeatAtTable, Table } from "../model/table/table";
import type { GameList } from "./keys";
import type { Store } from "./redis";

// Each guest and account has two sorted lists of their seats, so that My games reads one page and not every table.

/** Added to the score of a table that waits for someone else, to sort it after all that wait for me. */
const NOT_MY_TURN = 1e13;
/**
 * Keeping a list in order costs one Redis command a turn. So that is done only for a seat's accounts and its latest few
 * browsers. In an older browser's list, the table keeps its last position.
 */
const BROWSERS_KEPT_IN_ORDER = 3;

export interface IndexEntry {
  holder: string;
  list: GameList;
  member: string;
  score: number;
  isKeptInOrder: boolean;
}

/** Lowest first: my turn, then the others' turns, each by the longest wait. Finished tables go newest first. */
export function indexScore({ table, seat }: SeatAtTable): number {
  const { stage, players, createdAt } = table;
  if (stage.is === "over") return -stage.at;
  const waits = players.flatMap(({ waiting }) => (waiting ? [waiting.since] : []));
  return (
    at(players, seat).waiting?.since ?? NOT_MY_TURN + (waits.length > 0 ? Math.min(...waits) : createdAt)
  );
}

export function indexEntriesOf(table: Table): IndexEntry[] {
  if (table.stage.is === "over" && table.deals === 0) return [];
  const list = table.stage.is === "over" ? "finished" : "live";
  return table.players.flatMap((player, seat) => {
    const ties = tiesOf(player).filter(({ id }) => seatHeldBy(table, [id]) === seat);
    const recent = ties.filter(({ isAccount }) => !isAccount).slice(-BROWSERS_KEPT_IN_ORDER);
    return ties.map((tie) => ({
      holder: tie.id,
      list,
      member: `${table.id}:${seat}`,
      score: indexScore({ table, seat }),
      isKeptInOrder: tie.isAccount || recent.includes(tie),
    }));
  });
}

export interface IndexedSeat {
  id: string;
  seat: Seat;
}

const members = z.array(
  z.string().transform((member): IndexedSeat => ({
    id: member.split(":")[0] ?? "",
    seat: Number(member.split(":")[1]),
  })),
);

/** `count` entries from `offset` on, or all of them. */
export function readIndex(
  store: Store,
  holder: string,
  list: GameList,
  offset: number = 0,
  count?: number,
): Promise<IndexedSeat[]> {
  const last = count === undefined ? -1 : offset + count - 1;
  return store.ask(members, (redis) => redis.zrange(store.keys.games(holder, list), offset, last));
}

export function readMyTurns(store: Store, holder: string, count: number): Promise<IndexedSeat[]> {
  return store.ask(members, (redis) =>
    redis.zrange(store.keys.games(holder, "live"), 0, NOT_MY_TURN - 1, { byScore: true, offset: 0, count }),
  );
}

/** Removes lobbies that have expired. No code of ours runs when Redis expires a key, so nothing else does. */
export async function removeFromIndex(
  store: Store,
  holder: string,
  gone: readonly IndexedSeat[],
): Promise<void> {
  const entries = gone.map(({ id, seat }) => `${id}:${seat}`);
  await store.ask(z.number(), (redis) => redis.zrem(store.keys.games(holder, "live"), ...entries));
}
