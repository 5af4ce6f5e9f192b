import { z } from "zod";
import { isSecret, newSecret } from "../identity/secrets";
import { Refusal } from "../refusal";
import { DAY } from "../time";
import { effectsOf } from "./effects";
import {
  decode,
  finishedRoundSchema,
  remarkSchema,
  storedTableSchema,
  type FinishedRound,
  type Remark,
  type Table,
} from "./format";
import type { Store } from "./redis";
import { KEEP_FIRST, READ_LIST, READ_ROUNDS, READ_TABLE, READ_TABLES, WRITE_TABLE } from "./scripts";

const MAX_ATTEMPTS = 25;

/** A table as it stood at one write. */
export interface Snapshot {
  table: Table;
  stamp: string;
}

export interface Written extends Snapshot {
  /** How many pages were listening for each seat. Empty if nothing needed writing. */
  listeners: number[];
}

interface Manner {
  /** Without it `listeners` is empty, which saves a command for each seat. */
  callsRoll?: boolean;
}

const snapshotReply = z.tuple([z.string(), z.string(), z.string()]);
const writeReply = z.union([
  z.tuple([z.literal("written"), z.array(z.number())]),
  z.tuple([z.literal("overtaken"), snapshotReply]),
]);

export function noSuchTable(): Refusal {
  return new Refusal("not-found", "There is no table at this address. Check that the link is complete.");
}

function decodeSnapshot([stamp, stored, lastRound]: z.infer<typeof snapshotReply>): Snapshot | null {
  if (!stamp) return null;
  const finished = lastRound ? [decode(finishedRoundSchema, lastRound)] : [];
  return { stamp, table: { ...decode(storedTableSchema, stored), finished } };
}

function keysOf(store: Store, id: string): string[] {
  return [store.keys.table(id), store.keys.rounds(id)];
}

export async function findTable(store: Store, id: string): Promise<Snapshot | null> {
  if (!isSecret(id)) return null;
  return decodeSnapshot(
    await store.ask(snapshotReply, (redis) => redis.eval(READ_TABLE, keysOf(store, id), [])),
  );
}

export async function loadTable(store: Store, id: string): Promise<Snapshot> {
  const snapshot = await findTable(store, id);
  if (!snapshot) throw noSuchTable();
  return snapshot;
}

/** Rounds `first` to `last`, counting from 1, or all of them. */
export async function loadRounds(
  store: Store,
  id: string,
  [first, last]: [number, number] = [1, 0],
): Promise<{ table: Table; rounds: FinishedRound[] }> {
  if (!isSecret(id)) throw noSuchTable();
  const reply = await store.ask(z.tuple([z.string(), z.array(z.string())]).nullable(), (redis) =>
    redis.eval(READ_ROUNDS, keysOf(store, id), [first - 1, last - 1]),
  );
  if (!reply) throw noSuchTable();
  return {
    table: { ...decode(storedTableSchema, reply[0]), finished: [] },
    rounds: reply[1].map((round) => decode(finishedRoundSchema, round)),
  };
}

export async function loadTalk(store: Store, id: string): Promise<Remark[]> {
  const stored = await store.ask(z.array(z.string()), (redis) =>
    redis.eval(READ_LIST, [store.keys.talk(id)], []),
  );
  return stored.map((remark) => decode(remarkSchema, remark));
}

/** The last round is news until everyone has moved in the next. */
function wantsRecap({ stage, players, finished }: Table): boolean {
  if (finished.length === 0) return false;
  return stage.is !== "round" || new Set(stage.round.moves.map(([seat]) => seat)).size < players.length;
}

/** Writes `table` if `before` is still current. If not, answers what is. */
async function write(
  store: Store,
  before: Snapshot | null,
  table: Table,
  { callsRoll = true }: Manner = {},
): Promise<Written | Snapshot> {
  const stamp = newSecret();
  const recap = wantsRecap(table);
  const effects = effectsOf(store.keys, before?.table ?? null, table);
  const keys = [...keysOf(store, table.id), ...effects.map(([, key]) => key)];
  const args = [
    before?.stamp ?? "",
    stamp,
    JSON.stringify({ ...table, finished: undefined }),
    recap ? "1" : "0",
    JSON.stringify(effects.map(([command, , ...rest]) => [command, ...rest])),
    store.keys.changes(table.id),
    ...(callsRoll ? table.players.map((_, seat) => store.keys.rollCall(table.id, seat)) : []),
  ];

  const reply = await store.ask(writeReply, (redis) => redis.eval(WRITE_TABLE, keys, args));
  if (reply[0] === "written") {
    return {
      table: { ...table, finished: recap ? table.finished.slice(-1) : [] },
      stamp,
      listeners: reply[1],
    };
  }
  const current = decodeSnapshot(reply[1]);
  if (!current) throw noSuchTable();
  return current;
}

/** Stores a new table. If its id is taken, this is a repeat, and the answer is the table that is there. */
export async function insertTable(store: Store, table: Table): Promise<Written> {
  return { listeners: [], ...(await write(store, null, { ...table, version: table.version + 1 })) };
}

/**
 * Applies `edit` atomically. It runs again on the newer table after a lost race, which may have been lost
 * to this very request, so it must recognize its own work. Returning the same table writes nothing.
 */
export async function updateTable(
  store: Store,
  known: Snapshot,
  edit: (table: Table) => Table,
  manner?: Manner,
): Promise<Written> {
  let snapshot: Snapshot = { table: known.table, stamp: known.stamp };
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const edited = edit(snapshot.table);
    if (edited === snapshot.table) return { ...snapshot, listeners: [] };
    const result = await write(store, snapshot, { ...edited, version: snapshot.table.version + 1 }, manner);
    if ("listeners" in result) return result;
    snapshot = result;
  }
  throw new Refusal("too-many", "This table is very busy. Please try again.", { retryAfterSeconds: 1 });
}

/** What is at a table's key. One that cannot be read must not hide the others of a list. */
type Found = Table | "gone" | "unreadable";

function foundIn(stored: string): Found {
  if (!stored) return "gone";
  try {
    return { ...decode(storedTableSchema, stored), finished: [] };
  } catch {
    return "unreadable";
  }
}

/** Many tables in one round trip, without their finished rounds. */
export async function findTables(store: Store, ids: readonly string[]): Promise<Found[]> {
  if (ids.length === 0) return [];
  const keys = ids.map((id) => store.keys.table(id));
  const stored = await store.ask(z.array(z.string()), (redis) => redis.eval(READ_TABLES, keys, []));
  return stored.map(foundIn);
}

/** What the first request of this name offered, within a day: by default, a new id. */
export function firstOffered(store: Store, request: string, offer: string = newSecret()): Promise<string> {
  return store.ask(z.string(), (redis) =>
    redis.eval(KEEP_FIRST, [store.keys.request(request)], [offer, DAY]),
  );
}
