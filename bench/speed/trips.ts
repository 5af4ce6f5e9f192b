import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { z } from "zod";
import { ROOT } from "../../cli/install.js";
import { startBridge } from "../../cli/local/bridge";
import { at, range } from "../../engine/lists";
import { newSecret } from "../../lib/random";
import { startWire, type Wire } from "../../lib/testing/wire";
import { expectOk, look } from "../rig/http";
import { startInstance } from "../rig/instance";
import { startRedis, storeAt } from "../rig/redis";
import type { Rig } from "../rig/rig";
import { atMost, median, shown, timed, type Figure } from "./figures";
import { mover, planRound, type PlannedRound } from "./rounds";

const LAG = 20;
const SAMPLES = 20;

function commandActionId(): string {
  const manifest = z
    .object({ node: z.record(z.string(), z.object({ exportedName: z.string() })) })
    .parse(JSON.parse(readFileSync(join(ROOT, ".next/server/server-reference-manifest.json"), "utf8")));
  const found = Object.entries(manifest.node).filter(
    ([, { exportedName }]) => exportedName === "commandAction",
  );
  return at(found, 0)[0];
}

/** Makes the round's next move as a page does, for browsers that hold their seats by their guest cookies. */
function pageMover(origin: string, { id, tokens, moves, turns }: PlannedRound): () => Promise<void> {
  const action = commandActionId();
  const guests = tokens.map(() => `guest=${newSecret()}`);
  const cookies = tokens.map((token, seat) => `${guests[seat]}; seat=${token}`);
  return async () => {
    const [seat, move] = at(moves.splice(0, 1), 0);
    const { body } = await expectOk(`${origin}/t/${id}`, {
      headers: { "Next-Action": action, Origin: origin, Cookie: at(cookies, seat) },
      body: [{ name: "makeMoves", shown: { id, seat }, input: { turn: turns[seat], moves: [move] } }],
    });
    if (!body.includes('"ok":true')) throw new Error("A page's move was refused.");
    cookies[seat] = at(guests, seat);
    turns[seat] = body.match(/"turn":"(\w+)"/)?.[1] ?? "";
  };
}

/**
 * Counts the Redis calls that a response waits for, and the time that their lag adds. The first samples are a
 * warm-up.
 */
async function waits(wire: Wire, what: string, work: () => Promise<unknown>): Promise<Figure> {
  const samples: { calls: number; added: number }[] = [];
  for (const index of range(SAMPLES + 4)) {
    wire.afterRedis = null;
    const quick = await timed(work);
    await setTimeout(LAG);
    wire.trips = [];
    wire.afterRedis = () => setTimeout(LAG);
    const slow = await timed(work);
    if (index >= 4) samples.push({ calls: wire.trips.length, added: slow - quick });
  }
  const calls = median(samples.map(({ calls }) => calls));
  return {
    what: `Redis calls waited for: ${what}`,
    measured: `${calls} (+${shown(median(samples.map(({ added }) => added)))} ms at ${LAG} ms each)`,
    target: atMost(calls, 2),
  };
}

export async function measureTrips(rig: Rig): Promise<Figure[]> {
  const bridge = rig.keep(await startBridge((await startRedis(rig)).backend));
  const wire = rig.keep(await startWire(bridge.url));
  const { url } = await startInstance(rig, { redis: { ...bridge, url: wire.url } });
  const store = storeAt(bridge);
  const round = await planRound(url, store, 0);
  const { id, tokens } = round;

  const followLink = async (): Promise<void> => {
    const { headers } = await expectOk(`${url}/t/${id}/s/${tokens[0]}`);
    await expectOk(url + headers.location, { headers: { Cookie: `seat=${tokens[0]}` } });
  };
  return [
    await waits(wire, "a move by the API", await mover(url, store, 100)),
    await waits(wire, "a move in a page", pageMover(url, round)),
    await waits(wire, "a table by the API", () => look(url, id, tokens[0])),
    await waits(wire, "a mailed link and its page", followLink),
  ];
}
