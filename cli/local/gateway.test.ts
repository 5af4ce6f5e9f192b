import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { MAX_BODY_BYTES } from "../../app/_http/body";
import { sendRaw } from "../../lib/testing/raw-http";
import { createGateway } from "./gateway";
import { close, listen, LOOPBACK } from "./servers";

/** Before a site that, like Next, comes late to the body, and then tells what it got. */
async function startGateway(trustedProxies = []) {
  const reached = [];
  const server = createGateway(async (request, response) => {
    reached.push(request.url);
    await setTimeout(5);
    let body = "";
    await once(
      request.on("data", (chunk) => (body += chunk)),
      "end",
    );
    response.end(JSON.stringify({ client: request.headers["x-forwarded-for"], body }));
  }, trustedProxies);
  const port = await listen(server);
  onTestFinished(() => close(server));
  return { port, reached, send: (request) => sendRaw(`http://${LOOPBACK}:${port}`, "/", request) };
}

test.each([
  [[], "192.0.2.1", LOOPBACK],
  [["192.0.2.9"], "192.0.2.1, 192.0.2.9", LOOPBACK],
  [[LOOPBACK], "192.0.2.1", "192.0.2.1"],
  [[LOOPBACK], "192.0.2.66, 192.0.2.1", "192.0.2.1"],
  [["127.0.0.0/8", "2001:db8::/48"], "192.0.2.66, 192.0.2.1,2001:db8::7", "192.0.2.1"],
  [[LOOPBACK], "192.0.2.66, nonsense", LOOPBACK],
  [[LOOPBACK], "", LOOPBACK],
])("behind the proxies %j, X-Forwarded-For %j means %s", async (proxies, forwarded, client) => {
  const { text } = await (await startGateway(proxies)).send({ headers: { "X-Forwarded-For": forwarded } });
  expect(JSON.parse(text).client).toBe(client);
});

test.each([0, 1, 20_000, MAX_BODY_BYTES])(
  "a body of %i bytes arrives whole, chunked or not",
  async (size) => {
    const { send } = await startGateway();
    const body = "0123456789".repeat(size).slice(0, size);
    const chunked = { headers: { "Transfer-Encoding": "chunked" }, chunks: body.match(/.{1,999}/g) ?? [] };
    for (const request of [{ body }, chunked]) expect(JSON.parse((await send(request)).text).body).toBe(body);
  },
);

test.each([[[]], [["x".repeat(20_000), "y".repeat(12_000)]]])(
  "so does one that comes slowly",
  async (chunks) => {
    const socket = connect((await startGateway()).port, LOOPBACK);
    socket.write(
      "POST / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nTransfer-Encoding: chunked\r\n\r\n",
    );
    for (const chunk of [...chunks, ""]) {
      await setTimeout(20);
      socket.write(`${chunk.length.toString(16)}\r\n${chunk}\r\n`);
    }
    expect((await socket.toArray()).join("")).toContain(`"body":"${chunks.join("")}"`);
  },
);

test("one byte more is refused before the body has ended, and never reaches the site", async () => {
  const { send, reached } = await startGateway();
  for (const request of [
    { headers: { "Content-Length": MAX_BODY_BYTES + 1 } },
    { chunks: ["x".repeat(MAX_BODY_BYTES), "x"] },
  ]) {
    const { status, text } = await send({ ...request, isLeftOpen: true });
    expect([status, JSON.parse(text).error.code]).toEqual([413, "too-large"]);
  }
  expect(reached).toEqual([]);
});

test("a sender that will not stop is cut off", async () => {
  const socket = connect((await startGateway()).port, LOOPBACK).on("error", () => {});
  socket.write("POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000000000\r\n\r\n");
  const drip = setInterval(() => socket.write("x"), 50);
  onTestFinished(() => clearInterval(drip));
  expect(String(await once(socket, "data"))).toMatch(/^HTTP\/1.1 413/);
  await new Promise((resolve) => socket.resume().on("close", resolve));
});
