import { AsyncLocalStorage } from "node:async_hooks";
import { expect, test, vi } from "vitest";
import nextConfig from "../../next.config";

// Next's own server provides this before any of its modules load.
vi.stubGlobal("AsyncLocalStorage", AsyncLocalStorage);
const next = await import("next/experimental/testing/server");
const { config } = await import("../../proxy");

const OWN_FETCH = { "sec-fetch-site": "same-origin", "sec-fetch-dest": "empty" };
const NAVIGATION = { ...OWN_FETCH, "sec-fetch-dest": "document" };

// `next start` lets the proxy's header replace the other, so only the settings can show that Vercel would send two.
test.each(["/", "/t/1", "/t/1/view", "/u/1", "/u/1/choice", "/api/health", "/sw.js", "/_next/static/a"])(
  "%s gets its policy from the proxy or from next.config.js, and never from both",
  async (url) => {
    for (const headers of [{}, OWN_FETCH, NAVIGATION]) {
      const answer = await next.unstable_getResponseFromNextConfig({ url, headers, nextConfig });
      const isProxied = next.unstable_doesMiddlewareMatch({ url, headers, nextConfig, config });
      expect(answer.headers.has("content-security-policy")).toBe(!isProxied);
    }
  },
);
