import { readdirSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";
import { OPERATIONS } from "@/lib/api/operations";

test("the description has every route under /api/v1, and no other", async () => {
  const folder = join(import.meta.dirname, "v1");
  const routes = [];
  for (const file of readdirSync(folder, { recursive: true }).filter((file) => file.endsWith("route.ts"))) {
    const path = dirname(file)
      .replaceAll(sep, "/")
      .replace(/\[(\w+)\]/g, "{$1}");
    const methods = Object.keys(await import(join(folder, file))).filter((name) => /^[A-Z]+$/.test(name));
    routes.push(...methods.map((method) => `${method.toLowerCase()} /api/v1/${path}`));
  }
  const described = Object.values(OPERATIONS)
    .filter(({ path }) => path.startsWith("/api/v1/"))
    .map(({ method, path }) => `${method} ${path}`);
  expect(described.sort()).toEqual(routes.sort());
});
