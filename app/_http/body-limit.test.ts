import { NextRequest } from "next/server";
import { expect, test } from "vitest";
import { MAX_BODY_BYTES } from "./body";
import nextConfig from "../../next.config";
import { proxy } from "../../proxy";

test("with no gateway, as on Vercel, forms and actions have the API's limit", () => {
  const post = (length) =>
    proxy(
      new NextRequest("https://cards.example", { method: "POST", headers: { "Content-Length": length } }),
    );
  expect([post(MAX_BODY_BYTES).status, post(MAX_BODY_BYTES + 1).status]).toEqual([200, 413]);
  expect(nextConfig.experimental.serverActions.bodySizeLimit).toBe(`${MAX_BODY_BYTES / 1024}kb`);
});
