import "../../lib/testing/refusals";
import { expect, test } from "vitest";
import { range } from "../../engine/lists";
import { MINUTE, SECOND } from "../../lib/model/time";
import { readConfig } from "../../lib/runtime/config";
import { clientAt } from "./client-address";
import { STREAMS_PER_CLIENT, Throttle } from "./throttle";

test.each([
  ["192.0.2.1", "192.0.2.1"],
  ["::ffff:192.0.2.1", "192.0.2.1"],
  ["2001:DB8:0:1:2:3:4:5", "2001:db8:0:1::/64"],
  ["2001:db8::1:0:0:0:9", "2001:db8:0:1::/64"],
  ["fe80::1%eth0", "fe80:0:0:0::/64"],
  ["::", "0:0:0:0::/64"],
  ["127.0.0.1", "local"],
  ["::1", "local"],
  ["local", "unknown"],
  ["", "unknown"],
])("the address %j counts as the client %j", (address, client) => {
  expect(clientAt(address)).toBe(client);
});

test("only Vercel and our own gateway are believed about a client's address", () => {
  const site = {
    APP_URL: "https://cards.example",
    KV_REST_API_URL: "https://redis.example",
    KV_REST_API_TOKEN: "t",
  };
  const hosts = [{}, { VERCEL: "1" }, { LOCAL_GATEWAY: "1" }];
  expect(hosts.map((host) => readConfig({ ...site, ...host }).knowsClients)).toEqual([false, true, true]);
});

test("a client's requests are refused until the minute ends, and no other client's are", () => {
  const throttle = new Throttle();
  const ask = (client, now) => () => throttle.countRequest(client, 1, now);
  ask("192.0.2.1", 0)();
  expect(ask("192.0.2.1", 45 * SECOND)).toThrow(
    expect.objectContaining({ code: "too-many", params: { wait: 15 * SECOND } }),
  );
  for (const other of ["192.0.2.2", "local", "local", "unknown", "unknown"]) {
    expect(ask(other, 45 * SECOND)).not.toThrow();
  }
  expect(ask("192.0.2.1", MINUTE)).not.toThrow();
});

test("a stream that closes makes room for one other", () => {
  const throttle = new Throttle();
  const open = () => {
    const stream = new AbortController();
    throttle.countStream("192.0.2.1", stream.signal);
    return stream;
  };
  const [first] = range(STREAMS_PER_CLIENT).map(open);
  expect(open).toBeRefused(/Too many tables/);
  first.abort();
  expect(open).not.toThrow();
  expect(open).toBeRefused(/Too many tables/);
});
