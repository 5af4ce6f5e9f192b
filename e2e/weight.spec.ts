import { execFile } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { expect, test, visit } from "./testing/fixtures";

const BUDGET = 45_000;
const EMPTY = "e2e/empty-page";

/** Words that only one game's board has. */
const MARKS = { "lost-cities": "Discard here", draft: "pass the rest?", bartok: "tap the stock" };

const weigh = (scripts) => scripts.reduce((bytes, script) => bytes + gzipSync(script).length, 0);

async function scriptsOfEmptyPage() {
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1" };
  await promisify(execFile)(process.execPath, ["node_modules/next/dist/bin/next", "build", EMPTY], { env });
  const html = readFileSync(`${EMPTY}/.next/server/app/index.html`, "utf8");
  const scripts = [...html.matchAll(/<script src="\/_next\/([^"]+)"[^>]*>/g)]
    // Today's browsers do not fetch the polyfills.
    .filter(([tag]) => !/nomodule/i.test(tag))
    .map(([, path]) => readFileSync(`${EMPTY}/.next/${path}`));
  rmSync(`${EMPTY}/.next`, { recursive: true });
  return scripts;
}

test("a table loads at most 45 kB of script beyond an empty page, and none of another game's", async ({
  device,
  server,
}) => {
  test.slow();
  const empty = weigh(await scriptsOfEmptyPage());
  for (const game of Object.keys(MARKS)) {
    const options = game === "lost-cities" ? {} : { rules: [{ kind: "sets" }] };
    const table = await server.table({ game, options });
    const page = await device();
    const bodies = [];
    page.on("response", (response) => {
      if (response.request().resourceType() === "script") bodies.push(response.body());
    });
    await visit(page, table.link(0));
    await page.waitForLoadState("networkidle");
    const scripts = await Promise.all(bodies);

    const extra = weigh(scripts) - empty;
    console.log(`${game}: ${extra} bytes of gzipped script beyond an empty page's ${empty}`);
    expect.soft(extra, game).toBeLessThanOrEqual(BUDGET);
    expect(Object.keys(MARKS).filter((other) => scripts.join().includes(MARKS[other]))).toEqual([game]);
  }
});
