import { parseArgs } from "node:util";
import { z } from "zod";
import { ensureBuilt } from "../../cli/build";
import { MINUTE, SECOND } from "../../lib/model/time";
import { withRig } from "../rig/rig";
import { checkDeploy } from "./deploy";
import { soak } from "./soak";

const USAGE =
  "Usage: npm run soak -- [--short] [--seed TEXT] [--tables 1..1000] [--moves N] [--seconds 1..3600]";
const FULL = { tables: 200, moves: 3500, seconds: 600 };
const SHORT = { tables: 35, moves: 700, seconds: 180 };
const FINDINGS_SHOWN = 5;

const flagsSchema = z.object({
  short: z.boolean().default(false),
  seed: z.string().default("1"),
  tables: z.coerce.number().int().min(1).max(1000).optional(),
  moves: z.coerce.number().int().min(1).optional(),
  seconds: z.coerce.number().min(1).max(3600).optional(),
});

function readFlags(): z.infer<typeof flagsSchema> {
  const text = { type: "string" } as const;
  try {
    const options = {
      short: { type: "boolean" },
      seed: text,
      tables: text,
      moves: text,
      seconds: text,
    } as const;
    return flagsSchema.parse(parseArgs({ options }).values);
  } catch {
    console.error(USAGE);
    process.exit(2);
  }
}

const { short, ...given } = readFlags();
const plan = { ...(short ? SHORT : FULL), ...given };
ensureBuilt();
setTimeout(
  () => {
    console.error("The soak has hung.");
    process.exit(1);
  },
  plan.seconds * SECOND + (short ? 5 : 15) * MINUTE,
).unref();

console.log(`${plan.moves} moves at ${plan.tables} tables at once, with seed ${plan.seed}\n`);
const verdicts = await withRig((rig) => soak(rig, plan));
if (!short) verdicts.push(["A tab from one build makes its move on the next", await withRig(checkDeploy)]);

console.log();
for (const [check, findings] of verdicts) {
  console.log(findings.length === 0 ? `ok      ${check}` : `FAILED  ${check}: ${findings.length} findings`);
  for (const finding of findings.slice(0, FINDINGS_SHOWN)) console.log(`        ${finding}`);
}
// A mail server's last connections would keep the process waiting.
process.exit(verdicts.some(([, findings]) => findings.length > 0) ? 1 : 0);
