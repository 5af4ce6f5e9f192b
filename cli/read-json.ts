import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { codeOf, Failure } from "./failure";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "you may not read it",
};

/** JSON starts with an ASCII character, so UTF-16 shows itself by a zero byte even with no byte order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return "utf-8";
}

export function unreadable(file: string, cause: string): Failure {
  return new Failure(`Cannot read ${file}: ${cause}.`, 2);
}

/** Reads JSON as editors and shells save it: UTF-8 or UTF-16, with or without a byte order mark. */
export async function readJson(file: string): Promise<unknown> {
  // `npm run` moves to the package's folder, and leaves the user's in INIT_CWD.
  const folder = process.env.npm_lifecycle_event === "verify" ? process.env.INIT_CWD : undefined;
  const bytes = await readFile(resolve(folder ?? "", file)).catch((error: unknown) => {
    throw unreadable(file, CAUSES[codeOf(error) ?? ""] ?? String(error));
  });
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes).trim();
  if (!text) throw unreadable(file, "it is empty");
  try {
    return JSON.parse(text);
  } catch (error) {
    throw unreadable(file, `it is not JSON (${error instanceof Error ? error.message : error})`);
  }
}
