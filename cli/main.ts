import { parseArgs } from "node:util";
import { codeOf, Failure } from "./failure";

const USAGE = `Usage:
  postcards [--lan]                 Run the site. With --lan, for your home network too.
  postcards verify FILE [--json]    Referee saved rounds.`;

async function run(args: string[]): Promise<void> {
  if (args.includes("--help") || args.includes("-h")) return console.log(USAGE);

  if (args[0] === "verify") {
    const options = { json: { type: "boolean", default: false } } as const;
    const { values, positionals } = parseArgs({ args: args.slice(1), options, allowPositionals: true });
    const [file, ...others] = positionals;
    if (file === undefined || others.length > 0) throw new Failure(`Name one file to verify.\n${USAGE}`, 2);
    const { verifyFile } = await import("./verify");
    process.exitCode = (await verifyFile(file, values)) ? 0 : 1;
    return;
  }

  const { values } = parseArgs({ args, options: { lan: { type: "boolean", default: false } } });
  const { start } = await import("./start");
  await start(values);
}

export async function main(args: string[]): Promise<void> {
  // `verify … | head` closes the pipe early, which is no fault.
  process.stdout.on("error", (error) => {
    if (codeOf(error) !== "EPIPE") throw error;
  });
  try {
    await run(args);
  } catch (error) {
    const isUsage = error instanceof Error && codeOf(error)?.startsWith("ERR_PARSE_ARGS");
    const failure = isUsage ? new Failure(`${error.message}\n${USAGE}`, 2) : error;
    if (!(failure instanceof Failure)) throw failure;
    console.error(failure.message);
    process.exit(failure.exitCode);
  }
}
