import { z } from "zod";
import type { Table } from "../../model/table/table";
import { indexEntriesOf } from "../game-index";
import type { Store } from "../redis";
import { READ_STRING } from "../scripts";
import { peopleEffects } from "../tables/effects";
import { STORED_FORMAT } from "./codec";

// Format 2 has indexes and people that format 1 lacks, so every table has to be visited once.
// The key `upgrade` holds the scan's cursor meanwhile, and then this:

const DONE = `format ${STORED_FORMAT}`;
const PAGE_SIZE = 200;

export interface TablesToUpgrade {
  ids: string[];
  /** Call it once these tables are upgraded. */
  done(): Promise<void>;
}

/** The next few tables that are still to be visited. Null once all have been. */
export async function nextTablesToUpgrade(store: Store): Promise<TablesToUpgrade | null> {
  const { upgrade: key, table } = store.keys;
  const cursor = await store.ask(z.string().nullable(), (redis) => redis.eval(READ_STRING, [key], []));
  if (cursor?.startsWith("format")) return null;
  const [next, keys] = await store.ask(z.tuple([z.coerce.string(), z.array(z.string())]), (redis) =>
    redis.scan(cursor ?? "0", { match: table("*"), count: PAGE_SIZE }),
  );
  return {
    ids: keys.map((found) => found.slice(table("").length)),
    done: async () =>
      void (await store.ask(z.unknown(), (redis) => redis.set(key, next === "0" ? DONE : next))),
  };
}

/** Writes what a table's writes would have, had they all been in today's format. Safe to repeat. */
export async function fillIndexes(store: Store, table: Table): Promise<void> {
  const { keys } = store;
  const commands = [
    ...indexEntriesOf(table).map(({ holder, list, score, member }) => [
      "ZADD",
      keys.games(holder, list),
      score,
      member,
    ]),
    ...peopleEffects(keys, null, table),
  ];
  for (const [name, ...args] of commands)
    await store.ask(z.unknown(), (redis) => redis.exec([String(name), ...args]));
}
