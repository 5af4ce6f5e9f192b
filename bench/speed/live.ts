import type { Page } from "@playwright/test";
import { z } from "zod";
import { startBridge } from "../../cli/local/bridge";
import { at } from "../../engine/lists";
import { newPhone, startBrowser, takeTurn, visit } from "../rig/browser";
import { expectOk, look, seatPair, type Pair } from "../rig/http";
import { startInstance } from "../rig/instance";
import { commandsRun, startRedis, type RedisServer } from "../rig/redis";
import { until, type Rig } from "../rig/rig";
import { atMost, percentile, shown, type Figure } from "./figures";

const TABLES = 2;
const TURNS = 21;
const BOXED = { options: { preset: "published" } };

/** Runs in the page, and sets `shownAt` to a promise of the time of the first frame that shows the turn. */
const WATCH = `void (window.shownAt = new Promise((resolve) =>
  new MutationObserver((_, observer) => {
    if (!document.body.textContent.includes("Your turn:")) return;
    observer.disconnect();
    requestAnimationFrame(() => resolve(Date.now()));
  }).observe(document.body, { subtree: true, childList: true, characterData: true })))`;

async function streamsAt({ backend }: RedisServer): Promise<number> {
  return (await backend.run((redis) => redis.pubsub("CHANNELS"))).length;
}

/** Returns the time at which the move was sent. */
async function adaMoves(origin: string, { id, tokens: [token] }: Pair): Promise<number> {
  const { turn, legalMoves } = await look(origin, id, token);
  const sentAt = Date.now();
  await expectOk(`${origin}/api/v1/tables/${id}/moves`, {
    token,
    body: { turn, moves: [at(legalMoves, 0), "draw deck"] },
  });
  return sentAt;
}

async function beaWaits(page: Page, origin: string): Promise<Pair> {
  const pair = await seatPair(origin, BOXED);
  const stream = page.waitForResponse(/\/live$/);
  await visit(page, `${origin}/t/${pair.id}/s/${pair.tokens[1]}`);
  await stream;
  return pair;
}

async function delaysAtOneTable(page: Page, origin: string): Promise<number[]> {
  const pair = await beaWaits(page, origin);
  const delays: number[] = [];
  while (delays.length < TURNS) {
    await page.evaluate(WATCH);
    const sentAt = await adaMoves(origin, pair);
    delays.push(z.number().parse(await page.evaluate("window.shownAt")) - sentAt);
    await takeTurn(page, { drawFirst: false });
  }
  return delays;
}

async function costOfIdleTab(page: Page, origin: string, redis: RedisServer): Promise<number> {
  await page.clock.install();
  await beaWaits(page, origin);
  await page.clock.fastForward("05:00");
  await until("the stream to close", async () => (await streamsAt(redis)) === 0);
  const before = await commandsRun(redis);
  await page.clock.runFor("01:00:00");
  // Long enough for a request from that hour to arrive.
  await page.waitForTimeout(2000);
  return (await commandsRun(redis)) - before;
}

export async function measureLive(rig: Rig): Promise<Figure[]> {
  const redis = await startRedis(rig);
  const { url } = await startInstance(rig, { redis: rig.keep(await startBridge(redis.backend)) });
  const page = await newPhone(await startBrowser(rig));

  const delays: number[] = [];
  while (delays.length < TABLES * TURNS) delays.push(...(await delaysAtOneTable(page, url)));
  const p95 = percentile(delays, 0.95);
  const idle = await costOfIdleTab(page, url, redis);
  return [
    {
      what: "A move shows on the opponent's page, p95",
      measured: `${shown(p95)} ms`,
      target: atMost(p95, 250, " ms"),
    },
    {
      what: "Commands of a tab left open, after five minutes",
      measured: shown(idle),
      target: atMost(idle, 0),
    },
  ];
}
