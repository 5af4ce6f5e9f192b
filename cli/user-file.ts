import { createReadStream, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { codeOf, Failure } from "./failure";
import { ROOT } from "./install.js";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "you may not read it",
};

/** How gzip and zip files begin. */
const PACKED = ["1f8b", "504b"];

/** The file that the user meant. `npm run` moves to the package's folder, and leaves theirs in INIT_CWD. */
export function pathOf(file: string): string {
  const wasMoved = process.env.npm_package_name === "postcards" && process.cwd() === realpathSync(ROOT);
  return resolve((wasMoved && process.env.INIT_CWD) || "", file);
}

export function unreadable(file: string, cause: string): Failure {
  return new Failure(`Cannot read ${file}: ${cause}.`, 2);
}

/** JSON starts with an ASCII character, so UTF-16 shows itself by a zero byte even with no byte order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return "utf-8";
}

/** Reads JSON text as editors and shells save it: UTF-8 or UTF-16, with or without a byte order mark. */
export async function* piecesOf(file: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  try {
    for await (const bytes of createReadStream(pathOf(file)) as AsyncIterable<Buffer>) {
      if (!decoder && PACKED.includes(bytes.toString("hex", 0, 2)))
        throw unreadable(file, "it is compressed, so unpack it first");
      decoder ??= new TextDecoder(encodingOf(bytes));
      yield decoder.decode(bytes, { stream: true });
    }
  } catch (error) {
    throw error instanceof Failure ? error : unreadable(file, CAUSES[codeOf(error) ?? ""] ?? String(error));
  }
}

export async function readJson(file: string): Promise<unknown> {
  let text = "";
  for await (const piece of piecesOf(file)) text += piece;
  if (!text.trim()) throw unreadable(file, "it is empty");
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    // The parser quotes the file, line breaks and all.
    const why = String(error instanceof Error ? error.message : error).replace(/\s+/g, " ");
    throw unreadable(file, `it is not JSON (${why})`);
  }
}
