import {
  closeSync,
  existsSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { z } from "zod";
import { Failure } from "../failure";

const HEADER = JSON.stringify({ postcards: "store", format: 1 });
const SLACK_BYTES = 4_000_000;

const entrySchema = z.object({
  type: z.enum(["string", "hash", "list", "set", "zset"]),
  /** The arguments that would write the value again. */
  values: z.array(z.string()),
  expiresAt: z.number().nullable(),
});

/** One line holds all the keys that one request touched, as it left them. Null for a key that is gone. */
const lineSchema = z.array(z.tuple([z.string(), entrySchema.nullable()]));

export type Entry = z.infer<typeof entrySchema>;
export type Changes = z.infer<typeof lineSchema>;

function parseLine(line: string): Changes | null {
  try {
    return lineSchema.parse(JSON.parse(line));
  } catch {
    return null;
  }
}

function readChanges(file: string): Changes {
  if (!existsSync(file)) return [];
  const [header, ...lines] = readFileSync(file, "utf8").trimEnd().split(/\r?\n/);
  if (header !== HEADER)
    throw new Failure(`${file} is not a store that this release can read. It is untouched.`);
  return lines.flatMap((line, index) => {
    const changes = parseLine(line);
    // A crash can tear only the last line, and that write was never acknowledged.
    if (changes || index === lines.length - 1) return changes ?? [];
    throw new Failure(
      `Line ${index + 2} of ${file} is damaged. The file is untouched: mend or remove that line.`,
    );
  });
}

function syncFolder(folder: string): void {
  // Windows cannot open a folder, and needs no such step.
  if (process.platform === "win32") return;
  const handle = openSync(folder, "r");
  fsyncSync(handle);
  closeSync(handle);
}

/** The embedded store's file: a log of changes, synced line by line and compacted as it grows. */
export class Journal {
  /** What the file holds. */
  readonly entries = new Map<string, Entry>();
  private size = 0;
  private compactedSize = 0;

  constructor(private readonly file: string) {
    this.remember(readChanges(file));
    this.compact();
  }

  /** Returns once the changes are on disk. If it throws, the file is as it was. */
  append(changes: Changes): void {
    if (this.size > 2 * this.compactedSize + SLACK_BYTES) this.compact();
    const line = Buffer.from(`${JSON.stringify(changes)}\n`);
    const handle = openSync(this.file, "a");
    try {
      writeFileSync(handle, line);
      fsyncSync(handle);
    } catch (error) {
      ftruncateSync(handle, this.size);
      throw error;
    } finally {
      closeSync(handle);
    }
    this.size += line.length;
    this.remember(changes);
  }

  private remember(changes: Changes): void {
    for (const [key, entry] of changes) {
      if (entry && (entry.expiresAt ?? Infinity) > Date.now()) this.entries.set(key, entry);
      else this.entries.delete(key);
    }
  }

  private compact(): void {
    const lines = [HEADER, ...[...this.entries].map((change) => JSON.stringify([change]))];
    const content = Buffer.from(`${lines.join("\n")}\n`);
    // Written aside and renamed, so that a crash leaves the old file or the new one.
    const handle = openSync(`${this.file}.new`, "w", 0o600);
    try {
      writeFileSync(handle, content);
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
    renameSync(`${this.file}.new`, this.file);
    this.size = this.compactedSize = content.length;
    syncFolder(dirname(this.file));
  }
}
