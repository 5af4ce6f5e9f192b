import "../testing/refusals";
import { expect, test } from "vitest";
import { readConfig } from "./config";

const VERCEL = {
  VERCEL: "1",
  VERCEL_ENV: "production",
  VERCEL_URL: "behind-a-login.vercel.app",
  VERCEL_PROJECT_PRODUCTION_URL: "cards.example",
  KV_REST_API_URL: "https://redis.example",
  KV_REST_API_TOKEN: "token",
};

test("on Vercel, links use the production domain, and mail is off without SMTP", () => {
  expect(readConfig({ ...VERCEL, LOCAL_INBOX_URL: "http://localhost:1080" })).toMatchObject({
    appUrl: "https://cards.example",
    redis: { url: "https://redis.example", keyPrefix: "" },
    mail: null,
    inboxUrl: null,
  });
});

test("a preview keeps its keys and links apart from production's", () => {
  expect(
    readConfig({
      ...VERCEL,
      APP_URL: "https://cards.example",
      VERCEL_ENV: "preview",
      VERCEL_BRANCH_URL: "branch.example",
    }),
  ).toMatchObject({
    appUrl: "https://branch.example",
    redis: { keyPrefix: "preview:" },
  });
});

test.each([
  [
    { KV_REST_API_URL: "", KV_REST_API_TOKEN: " " },
    /UPSTASH_REDIS_REST_URL is missing. UPSTASH_REDIS_REST_TOKEN is missing/,
  ],
  [{ SMTP_URL: "smtps://me:hunter2@mail.example" }, /MAIL_FROM is missing. CRON_SECRET is missing/],
  [{ SMTP_URL: "me:hunter2@mail.example" }, /^(?!.*hunter2).*SMTP_URL must look like/],
  [{ APP_URL: "cards.example" }, /APP_URL must be an address/],
  [{ TRUSTED_PROXIES: "127.0.0.1, nginx" }, /TRUSTED_PROXIES must list IP addresses/],
  [{ TRUSTED_PROXIES: "10.0.0.0/33" }, /TRUSTED_PROXIES must list IP addresses/],
  [{ TABLES_PER_HOUR: "lots" }, /TABLES_PER_HOUR must be a number/],
])("%j is refused by name", (change, message) => {
  expect(() => readConfig({ ...VERCEL, ...change })).toBeRefused(message);
});
