import { z } from "zod";
import type { Env } from "../../lib/config";
import { keysWith } from "../../lib/store/keys";
import { PLACEHOLDER_STORE, storeConfigOf, storeLocationOf } from "../settings";
import type { Entry } from "../local/journal";
import type { StoreClient } from "./store-client";

/** A backup names its keys with no prefix, so that it fits any store. */
export const KEYS = keysWith("");

/** Stands in a store from a restore's first write to its last, and says how far it has come. */
export const RESTORING = "restoring";

export const UNFINISHED =
  "A restore into this store did not finish. Run `postcards restore` again with the same file.";

export type KeyedEntry = [key: string, entry: Entry];

export function prefixOf(env: Env): string {
  return storeConfigOf({ ...PLACEHOLDER_STORE, VERCEL_ENV: env.VERCEL_ENV }).keyPrefix;
}

const PREVIEWS = prefixOf({ VERCEL_ENV: "preview" });

export function storeNameOf(env: Env): string {
  const prefix = prefixOf(env);
  return `${storeLocationOf(env).name}${prefix && ` (the keys under ${prefix})`}`;
}

/** The site's own keys among these, less their prefix. Production has none, and shares with previews. */
export function ownKeys(prefix: string, keys: readonly string[]): string[] {
  return keys
    .filter((key) => (prefix ? key.startsWith(prefix) : !key.startsWith(PREVIEWS)))
    .map((key) => key.slice(prefix.length));
}

const pageSchema = z.tuple([z.coerce.string(), z.array(z.string())]);

/** The site's keys, or those of one type. A key may come twice. */
export async function* scanKeys(client: StoreClient, type?: Entry["type"]): AsyncGenerator<string> {
  const prefix = client.config.keyPrefix;
  const filter = ["MATCH", `${prefix}*`, "COUNT", 5000, ...(type ? ["TYPE", type] : [])];
  let cursor = "0";
  do {
    const [next, keys] = await client.ask(pageSchema, ["SCAN", cursor, ...filter]);
    yield* ownKeys(prefix, keys);
    cursor = next;
  } while (cursor !== "0");
}

export type Group = [key: string, type: Entry["type"]][];

/** The table comes last, so that a restore shows it only once it is whole. */
function groupOfTable(id: string): Group {
  return [
    [KEYS.rounds(id), "list"],
    [KEYS.talk(id), "list"],
    [KEYS.table(id), "hash"],
  ];
}

/** The keys in groups that must be read in one instant. Tables come first, before all that points to them. */
export function groupsOf(types: ReadonlyMap<string, Entry["type"]>): Group[] {
  const ids = new Set<string>();
  const others: Group[] = [];
  for (const [key, type] of [...types].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const id = key.slice(key.indexOf(":") + 1);
    if (groupOfTable(id).some(([member]) => member === key)) ids.add(id);
    else others.push([[key, type]]);
  }
  return [...[...ids].map(groupOfTable), ...others];
}
