import { Redis } from "@upstash/redis";
import { expect, test } from "vitest";
import { startWorld } from "../../lib/testing/world";

test("the real client's commands, pipelines, transactions and errors come through", async () => {
  const { site, bridge } = await startWorld();
  const redis = new Redis({ ...bridge, responseEncoding: "base64", enableTelemetry: false });
  const key = `${site.config.redis.keyPrefix}key`;

  await redis.set(key, { name: "美咲" });
  expect(await redis.pipeline().get(key).exists(key).exec()).toEqual([{ name: "美咲" }, 1]);
  expect(await redis.multi().del(key).hset(key, { a: "b" }).hgetall(key).exec()).toEqual([1, 1, { a: "b" }]);
  await expect(redis.incr(key)).rejects.toThrow(/WRONGTYPE/);
});

test("it answers nobody who lacks its token", async () => {
  const { bridge } = await startWorld();
  const response = await fetch(bridge.url, {
    method: "POST",
    headers: { Authorization: "Bearer x" },
    body: '["ping"]',
  });
  expect(response.status).toBe(401);
});
