import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Failure } from "./failure";
import { ROOT } from "./install.js";

const SOURCE_FOLDERS = ["app", "engine", "lib"];
const SOURCE_FILES = ["package.json", "proxy.ts", "next.config.js", "postcss.config.js", "tsconfig.json"];
const BUILT_FROM = join(ROOT, ".next", "built-from");

/** By content, because git and copying leave file times in any order. */
function digestOfSource(): string {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
  );
  const hash = createHash("sha256");
  for (const file of [...SOURCE_FILES, ...inFolders].sort()) {
    const isShipped = !/\.test\.ts$|\btesting\b/.test(file) && statSync(join(ROOT, file)).isFile();
    if (isShipped) hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest("hex");
}

/** Makes the production build, unless there is one of this very source. */
export function ensureBuilt(): void {
  const digest = digestOfSource();
  if (existsSync(BUILT_FROM) && readFileSync(BUILT_FROM, "utf8") === digest) return;

  console.error("Building the site. This takes a minute, once.");
  const next = createRequire(import.meta.url).resolve("next/dist/bin/next");
  const { status } = spawnSync(process.execPath, [next, "build"], {
    cwd: ROOT,
    env: { ...process.env, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" },
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) throw new Failure("The build failed. Its output is above.");
  writeFileSync(BUILT_FROM, digest);
}
