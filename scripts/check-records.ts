// Usage: npm run check-records -- FOLDER
// Runs `verify` over FOLDER/GAME.json for each game, and compares each line with its record's `expect`.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { ROOT } from "../cli/install.js";
import { GAMES } from "../engine/games";

const verdictSchema = z
  .looseObject({ hands: z.array(z.array(z.string())).optional() })
  .transform((verdict) => ({
    ...verdict,
    error: undefined,
    hands: verdict.hands?.map((hand) => hand.toSorted()),
  }));

function countDisagreements(file: string): number {
  const records = z
    .array(z.object({ expect: verdictSchema }))
    .min(1)
    .parse(JSON.parse(readFileSync(file, "utf8")));
  const command = [join(ROOT, "cli/postcards.js"), "verify", file, "--json"];
  const lines = spawnSync(process.execPath, command, { encoding: "utf8" }).stdout.split("\n");

  const wrong = records.flatMap(({ expect }, index) => {
    const line = lines[index] || "{}";
    return isDeepStrictEqual(verdictSchema.parse(JSON.parse(line)), expect)
      ? []
      : [`  record ${index}: ${line}`];
  });
  console.log([`${file}: ${records.length - wrong.length} of ${records.length} agree`, ...wrong].join("\n"));
  return wrong.length;
}

const folder = z.string("Name the folder of records.").parse(process.argv[2]);
const files = GAMES.map(({ id }) => join(folder, `${id}.json`));
// A new game has no reference records yet. A folder with none at all is a mistake.
for (const file of files.filter((file) => !existsSync(file))) console.log(`SKIPPED: there is no ${file}.`);
const disagreements = files.filter((file) => existsSync(file)).map(countDisagreements);
process.exitCode = disagreements.length === 0 || disagreements.some((count) => count > 0) ? 1 : 0;
