import { z } from "zod";
import type { Seat } from "../../engine/game";
import { seatHeldBy, tiesOf } from "../identity/caller";
import type { Player, Table } from "./format";
import type { Store } from "./redis";

export type Shelf = "live" | "finished";

/** Added to the score of a table that waits for someone else. No time is as great. */
const NOT_MY_TURN = 1e13;
/** Each costs a command for each move. Older browsers keep the table, but in the place that it last had. */
const BROWSERS_KEPT_IN_ORDER = 3;

/** A table's place in one person's list of games. */
export interface Listing {
  holder: string;
  shelf: Shelf;
  member: string;
  score: number;
  isKeptInOrder: boolean;
}

/** Lowest first: my turn by the longest wait, then the others' turns likewise. Finished: the newest. */
export function placeOnShelf({ stage, players, createdAt }: Table, { waiting }: Player): number {
  if (stage.is === "over") return -stage.at;
  const waits = players.flatMap((player) => (player.waiting ? [player.waiting.since] : []));
  return waiting?.since ?? NOT_MY_TURN + (waits.length > 0 ? Math.min(...waits) : createdAt);
}

export function listingsOf(table: Table): Listing[] {
  if (table.stage.is === "over" && table.deals === 0) return [];
  const shelf = table.stage.is === "over" ? "finished" : "live";
  return table.players.flatMap((player, seat) => {
    const ties = tiesOf(player).filter(({ id }) => seatHeldBy(table, [id]) === seat);
    const recent = ties.filter(({ isAccount }) => !isAccount).slice(-BROWSERS_KEPT_IN_ORDER);
    return ties.map((tie) => ({
      holder: tie.id,
      shelf,
      member: `${table.id}:${seat}`,
      score: placeOnShelf(table, player),
      isKeptInOrder: tie.isAccount || recent.includes(tie),
    }));
  });
}

export interface Shelved {
  id: string;
  seat: Seat;
}

const members = z.array(
  z
    .string()
    .transform((member): Shelved => ({ id: member.split(":")[0] ?? "", seat: Number(member.split(":")[1]) })),
);

/** `count` entries from `offset` on, or all of them. */
export function readShelf(
  store: Store,
  holder: string,
  shelf: Shelf,
  offset: number = 0,
  count?: number,
): Promise<Shelved[]> {
  const last = count === undefined ? -1 : offset + count - 1;
  return store.ask(members, (redis) => redis.zrange(store.keys.games(holder, shelf), offset, last));
}

export function readMyTurns(store: Store, holder: string, count: number): Promise<Shelved[]> {
  return store.ask(members, (redis) =>
    redis.zrange(store.keys.games(holder, "live"), 0, NOT_MY_TURN - 1, { byScore: true, offset: 0, count }),
  );
}

/** For lobbies that have expired, which no write takes off the shelf. */
export async function unshelve(store: Store, holder: string, gone: readonly Shelved[]): Promise<void> {
  const entries = gone.map(({ id, seat }) => `${id}:${seat}`);
  await store.ask(z.number(), (redis) => redis.zrem(store.keys.games(holder, "live"), ...entries));
}
