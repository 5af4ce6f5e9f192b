import { range } from "../../engine/lists";
import type { Table } from "../../lib/model/table/table";
import { newSecret } from "../../lib/random";
import { encodeTable } from "../../lib/store/format/codec";
import { keysWith } from "../../lib/store/keys";
import { effectsOf } from "../../lib/store/tables/effects";
import type { RedisServer } from "../rig/redis";

const BATCH = 1000;

/** Writes many tables and their index entries straight to Redis, which is far quicker than the API. */
export async function storeCopies(
  { backend }: RedisServer,
  count: number,
  copy: (index: number) => Table,
): Promise<void> {
  const keys = keysWith("");
  for (let first = 0; first < count; first += BATCH) {
    const commands = range(Math.min(BATCH, count - first)).flatMap((index) => {
      const table = { ...copy(first + index), id: newSecret() };
      const fields = ["stamp", table.id, "table", encodeTable(table), "recap", "0"];
      return [["HSET", keys.table(table.id), ...fields], ...effectsOf(keys, null, table)];
    });
    const replies = await backend.run((redis) =>
      redis.pipeline(commands.map((words) => ["call", ...words])).exec(),
    );
    for (const [error] of replies ?? []) if (error) throw error;
  }
}
