import { verify, type Verdict } from "../engine/verify";
import { readJson, unreadable } from "./user-file";

function looksLikeRecord(entry: unknown): boolean {
  return typeof entry === "object" && entry !== null && ("game" in entry || "moves" in entry);
}

function inWords(verdict: Verdict): string {
  if (!verdict.ok)
    return `refused${verdict.at === null ? "" : ` at move ${verdict.at} (from 0)`}. ${verdict.error}`;
  const scores = verdict.scores ? ` Scores: ${verdict.scores.join(" to ")}.` : "";
  if (!verdict.over) return `ok, unfinished. To act: seat ${verdict.toAct.join(", ")}.${scores}`;
  return `ok, ${verdict.winner === null ? "a tie" : `won by seat ${verdict.winner}`}.${scores}`;
}

/** Prints a line for each record in the file. Returns whether all were accepted. */
export async function verifyFile(file: string, { json }: { json: boolean }): Promise<boolean> {
  const content = await readJson(file);
  const records: unknown[] = Array.isArray(content) ? content : [content];
  if (records.length > 0 && !records.some(looksLikeRecord)) {
    throw unreadable(file, 'it holds no record of a round, which is an object with "game" and "moves"');
  }
  if (records.length === 0) console.error(`${file} holds an empty list: there is nothing to verify.`);

  const verdicts = records.map(verify);
  for (const [index, verdict] of verdicts.entries()) {
    console.log(json ? JSON.stringify(verdict) : `Round ${index + 1}: ${inWords(verdict)}`);
  }
  return verdicts.every(({ ok }) => ok);
}
