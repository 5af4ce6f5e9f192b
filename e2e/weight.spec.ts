import { GAMES } from "../engine/games";
import { emptyPageWeight, weigh } from "./testing/empty-page";
import { expect, test, visit } from "./testing/fixtures";

const BUDGET = 45_000;

/** For each game, words that only its board has. They show whose scripts a page has loaded. */
const MARKS = { "lost-cities": "Discard here", draft: "pass the rest?", bartok: "tap the stock" };

for (const { id, players, options } of GAMES) {
  test(`a table of ${id} loads at most 45 kB of script beyond an empty page, and none of another game's`, async ({
    device,
    server,
  }) => {
    test.slow();
    expect(MARKS[id], `Add words that only the board of ${id} has to MARKS in this file.`).toBeDefined();
    const empty = await emptyPageWeight();
    // A table with a house rule is the heavier case.
    const asked = "rules" in options.parse({}) ? { rules: [{ kind: "sets" }] } : {};
    const table = await server.table({ game: id, players: players.min, options: asked });
    const page = await device();
    const bodies = [];
    page.on("response", (response) => {
      if (response.request().resourceType() === "script") bodies.push(response.body());
    });
    await visit(page, table.link(0));
    await page.waitForLoadState("networkidle");
    const scripts = await Promise.all(bodies);

    const extra = weigh(scripts) - empty;
    console.log(`${id}: ${extra} bytes of gzipped script beyond an empty page's ${empty}`);
    expect(extra, "A table must weigh more than the saved figure for an empty page.").toBeGreaterThan(0);
    expect.soft(extra).toBeLessThanOrEqual(BUDGET);
    expect(Object.keys(MARKS).filter((other) => scripts.join().includes(MARKS[other]))).toEqual([id]);
  });
}
