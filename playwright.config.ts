import { defineConfig } from "@playwright/test";

// `npm test` builds the site and finds the browser. Each worker starts its own server.
export default defineConfig({
  testDir: "e2e",
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: process.env.CI === "true",
  reporter: "list",
  use: {
    viewport: { width: 360, height: 640 },
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: process.env.BROWSER_PATH,
      // A name that is not localhost makes the browser treat plain HTTP as it does on a home network.
      args: ["--host-resolver-rules=MAP postcards.test 127.0.0.1"],
    },
  },
  projects: [
    { name: "server", testMatch: "server/*.spec.ts" },
    { name: "browser", testMatch: "*.spec.ts", testIgnore: ["server/*", "pictures/*"] },
    ...(process.env.PICTURES ? [{ name: "pictures", testMatch: "pictures/*.spec.ts" }] : []),
  ],
});
