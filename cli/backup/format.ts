// A backup is one JSON list: a head, an object for each key, and a tail with the number of keys and their checksum.
import { createHash } from "node:crypto";
import { z } from "zod";
import { STORED_FORMAT } from "../../lib/store/format/codec";
import { Failure } from "../failure";
import { entrySchema, type Entry } from "../local/journal";
import { textChunksOf, unreadable } from "../user-file";
import type { KeyedEntry } from "./keys";
import { objectsIn } from "./objects";

const BACKUP_FORMAT = 1;

const headSchema = z.object({ postcards: z.literal("backup"), format: z.int() });
const keyedEntrySchema = entrySchema.extend({
  key: z.string(),
  expiresAt: z.number().nullable().default(null),
});
const tailSchema = z.object({ keys: z.int(), sha256: z.string() });
const formatSchema = z.object({ format: z.number() });

export type Tail = z.infer<typeof tailSchema>;

export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isNewer({ values }: Entry): boolean {
  return values.some(
    (value) =>
      value.startsWith("{") && (formatSchema.safeParse(jsonIn(value)).data?.format ?? 0) > STORED_FORMAT,
  );
}

/** Hashes the parsed keys rather than the file's text, so that a reformatted file has the same checksum. */
class Checksum {
  private readonly hash = createHash("sha256");
  private keys = 0;

  add([key, { type, values, expiresAt }]: KeyedEntry): void {
    this.hash.update(JSON.stringify([key, type, values, expiresAt]));
    this.keys++;
  }

  close(): Tail {
    return { keys: this.keys, sha256: this.hash.digest("hex") };
  }
}

/** Escapes everything outside ASCII, so that saving the file in another encoding cannot garble a name. */
function inAscii(value: object): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\u007f-\uffff]/g, escape);
}

export async function* linesOf(entries: AsyncIterable<KeyedEntry>): AsyncGenerator<string> {
  const checksum = new Checksum();
  yield `[\n${inAscii({ postcards: "backup", format: BACKUP_FORMAT, madeAt: new Date().toISOString() })},\n`;
  for await (const [key, entry] of entries) {
    checksum.add([key, entry]);
    yield `${inAscii({ key, ...entry })},\n`;
  }
  yield `${inAscii(checksum.close())}\n]\n`;
}

export async function isBackup(file: string): Promise<boolean> {
  for await (const item of objectsIn(textChunksOf(file))) return headSchema.safeParse(item).success;
  return false;
}

function fromNewerRelease(file: string): Failure {
  return unreadable(file, "it is from a newer release of Postcards, so update this one first");
}

function checkHead(file: string, item: unknown): void {
  const head = headSchema.safeParse(item).data;
  if (z.object({ postcards: z.literal("store") }).safeParse(item).success)
    throw unreadable(file, "it is an embedded store. Set DATA_DIR to its folder, and make a backup of that");
  if (!head) throw unreadable(file, "it does not start as a file from `postcards backup` does");
  if (head.format > BACKUP_FORMAT) throw fromNewerRelease(file);
}

/** Calls `take` for each key. Damage may be found only at the end, so the keys are not verified until this returns. */
export async function readBackup(
  file: string,
  take: (keyed: KeyedEntry) => Promise<void> | void,
): Promise<Tail> {
  const checksum = new Checksum();
  let items = 0;
  let tail: Tail | undefined;

  for await (const item of objectsIn(textChunksOf(file))) {
    if (++items === 1) {
      checkHead(file, item);
      continue;
    }
    if (tail) throw unreadable(file, "something follows the end of the backup");
    const keyed = keyedEntrySchema.safeParse(item).data;
    if (keyed) {
      const { key, ...entry } = keyed;
      if (isNewer(entry)) throw fromNewerRelease(file);
      checksum.add([key, entry]);
      await take([key, entry]);
    } else {
      tail = tailSchema.safeParse(item).data;
      if (!tail) throw unreadable(file, `it is cut short or damaged at item ${items} of its list`);
    }
  }

  if (items === 0) throw unreadable(file, "it is empty");
  if (!tail) throw unreadable(file, "it is cut short");
  const { keys, sha256 } = checksum.close();
  if (keys !== tail.keys) throw unreadable(file, `it holds ${keys} keys, and was saved with ${tail.keys}`);
  if (sha256 !== tail.sha256) throw unreadable(file, "its data has changed since it was saved");
  return tail;
}
