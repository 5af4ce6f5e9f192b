import { defineConfig, type Project } from "@playwright/test";

const { BROWSER_PATH, HEADLESS_SHELL_PATH } = process.env;
/** Tests that need what the headless shell lacks, such as notifications. */
const WHOLE = /@whole/;
const PAGES = { testMatch: "*.spec.ts", testIgnore: ["server/*", "pictures/*"] };

function browserAt(executablePath: string | undefined): Project["use"] {
  // A name that is not localhost makes the browser treat plain HTTP as it does on a home network.
  return { launchOptions: { executablePath, args: ["--host-resolver-rules=MAP postcards.test 127.0.0.1"] } };
}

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
    ...browserAt(BROWSER_PATH),
  },
  projects: [
    { name: "server", testMatch: "server/*.spec.ts" },
    { name: "browser", ...PAGES, grepInvert: WHOLE, use: browserAt(HEADLESS_SHELL_PATH ?? BROWSER_PATH) },
    { name: "whole browser", ...PAGES, grep: WHOLE },
    ...(process.env.PICTURES ? [{ name: "pictures", testMatch: "pictures/*.spec.ts" }] : []),
  ],
});
