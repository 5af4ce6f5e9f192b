import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { anyText, anyValue, fuzzing, mangled } from "../../engine/testing/bad-input";
import { sendRaw } from "../../lib/testing/raw-http";
import { MAX_REQUEST_BYTES, startBridge } from "./bridge";
import { openEmbeddedStore } from "./embedded-store";

/** Always on a store of its own, since these commands keep to no prefix. */
async function startOwnBridge() {
  const folder = mkdtempSync(join(tmpdir(), "postcards-"));
  const store = await openEmbeddedStore(folder);
  const bridge = await startBridge(store);
  onTestFinished(async () => {
    await bridge.close();
    await store.close();
    rmSync(folder, { recursive: true });
  });
  const send = (path, { headers, ...request }) =>
    sendRaw(bridge.url, path, {
      ...request,
      headers: { Authorization: `Bearer ${bridge.token}`, ...headers },
    });
  const ask = async (path, value) => JSON.parse((await send(path, { body: JSON.stringify(value) })).text);
  await ask("/", ["SET", "kept", "whole"]);
  return {
    send,
    ask,
    written: () => statSync(join(folder, "store.jsonl")).size,
    expectSound: async () => expect(await ask("/", ["GET", "kept"])).toEqual({ result: "whole" }),
  };
}

// None sets an expiry, which would be written down during some later request.
const COMMANDS = [
  ["SET", "text", "1", "NX"],
  ["HSET", "hash", "field", "value"],
  ["ZADD", "sorted", 1, "member"],
  ["LRANGE", "list", 0, -1],
  ["INCR", "hash"],
  ["EVAL", "return redis.call('GET', KEYS[1])", 1, "text"],
];

test("any request is answered or refused as the sender's fault, and a refused one changes nothing", async () => {
  const { send, written, expectSound } = await startOwnBridge();
  const command = fc.constantFrom(...COMMANDS).chain(mangled);
  const json = (values) => values.map((value) => JSON.stringify(value));
  const requests = fc.oneof(
    fc.tuple(fc.constant("/"), json(command)),
    fc.tuple(fc.constantFrom("/pipeline", "/multi-exec"), json(fc.array(command, { maxLength: 2 }))),
    fc.tuple(
      fc.constantFrom("/", "/pipeline", "/multi-exec", "/%", "/subscribe/", "/get/kept"),
      fc.oneof(anyText, fc.uint8Array(), json(anyValue)),
    ),
  );
  const statuses = new Set();
  await fc.assert(
    fc.asyncProperty(requests, async ([path, body]) => {
      const before = written();
      const { status, text } = await send(path, { body });
      statuses.add(status);
      if (status === 200) return;
      expect([status < 500, JSON.parse(text), written()]).toEqual([
        true,
        { error: expect.any(String) },
        before,
      ]);
    }),
    fuzzing(400),
  );
  expect(statuses).toEqual(new Set([200, 400, 404]));
  await expectSound();
});

test("a command that would spoil the shared connection is refused, and so is all that came with it", async () => {
  const { ask, expectSound } = await startOwnBridge();
  for (const command of [
    "multi",
    "SELECT 1",
    "SUBSCRIBE news",
    "BLPOP list 0",
    "QUIT",
    "HELLO 3",
    "MONITOR",
  ]) {
    expect(await ask("/pipeline", [["DEL", "kept"], command.split(" ")])).toEqual({
      error: expect.stringMatching(/is not allowed here/),
    });
    await expectSound();
  }
});

test("a request that is too large is refused before it has ended", async () => {
  const { send, expectSound } = await startOwnBridge();
  for (const request of [
    { headers: { "Content-Length": MAX_REQUEST_BYTES + 1 } },
    { chunks: [Buffer.alloc(MAX_REQUEST_BYTES + 1)] },
  ]) {
    expect((await send("/", { ...request, isLeftOpen: true })).status).toBe(413);
  }
  await expectSound();
});
