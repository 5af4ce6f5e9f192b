import { createInterface } from "node:readline";
import { LEVELS } from "../engine/computer";
import type { Move } from "../engine/game";
import { refuse, type Ruling } from "../engine/ruling";
import { suggest } from "../engine/suggest";
import { listed } from "../engine/words";
import { Failure } from "./failure";

function parsed(line: string): Ruling<unknown> {
  try {
    return { ok: true, value: JSON.parse(line) };
  } catch {
    return refuse(
      line.includes("\0")
        ? "That is UTF-16 or binary. Send one record a line, in UTF-8."
        : "That line is not JSON. Send one whole record a line.",
    );
  }
}

/** Answers each line of stdin at once, with a move or an error, and says whether all had a move. */
export async function suggestMoves(asked: { level: string; seed: string }): Promise<boolean> {
  const level = LEVELS.find((known) => known === asked.level);
  if (!level) throw new Failure(`The level is ${listed(LEVELS, "or")}.`, 2);
  if (!/^-?\d+$/.test(asked.seed)) throw new Failure("The seed is a whole number.", 2);

  let isAllWell = true;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    // Trimming takes off a byte order mark too.
    if (!line.trim()) continue;
    const record = parsed(line.trim());
    const ruling: Ruling<Move> = record.ok ? suggest(record.value, level, asked.seed) : record;
    console.log(JSON.stringify(ruling.ok ? { move: ruling.value } : { error: ruling.error }));
    isAllWell &&= ruling.ok;
  }
  return isAllWell;
}
