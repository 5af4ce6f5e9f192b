import { afterEach, expect, test, vi } from "vitest";
import { startWorld } from "@/lib/testing/world";

// Next offers a request's headers only inside its own server.
vi.mock("next/headers", () => ({ headers: async () => new Headers() }));

vi.mock("next/server", () => ({ after: () => {} }));

afterEach(() => vi.unstubAllEnvs());

async function cronWith(secret) {
  const { wire, bridge } = await startWorld();
  vi.stubEnv("UPSTASH_REDIS_REST_URL", wire.url);
  vi.stubEnv("UPSTASH_REDIS_REST_TOKEN", bridge.token);
  vi.stubEnv("SMTP_URL", "");
  vi.stubEnv("CRON_SECRET", secret);
  // The route keeps the site that it first made.
  vi.resetModules();
  const { GET } = await import("./route");
  const call = (authorization) =>
    GET(new Request("http://localhost/api/cron", { headers: authorization ? { authorization } : {} }));
  return { wire, call };
}

test.each(["tick", ""])(
  "with the secret %j, any other caller is refused before Redis is asked",
  async (secret) => {
    const { wire, call } = await cronWith(secret);
    for (const authorization of [null, "Bearer", "Bearer null", "Bearer undefined", "Bearer tic", "tick"]) {
      expect((await call(authorization)).status).toBe(401);
    }
    expect(wire.trips).toEqual([]);
  },
);

test("its own caller is told what is left", async () => {
  const { call } = await cronWith("tick");
  expect(await (await call("Bearer tick")).json()).toEqual({ tried: 0, left: 0 });
});
