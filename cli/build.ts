import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, sep } from "node:path";
import { Failure } from "./failure";
import { ROOT } from "./install.js";
import { dependencyFolders, setUpBuildFolder, packageBuildFolder } from "./build-folder";

const IS_PACKAGE = ROOT.split(sep).includes("node_modules");
const SOURCE_FOLDERS = ["app", "engine", "lib", "messages", "public"];
const AT_THE_TOP =
  /^(package\.json|tsconfig\.json|(next|postcss)\.config\.js|(proxy|instrumentation-client)\.ts)$/;

/** The files that the site is built from, as paths from the root. */
function sourceFiles(): string[] {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
  );
  return [...readdirSync(ROOT).filter((file) => AT_THE_TOP.test(file)), ...inFolders]
    .filter((file) => !/\.test\.ts$|\btesting\b/.test(file) && statSync(join(ROOT, file)).isFile())
    .sort();
}

/** Hashes the content, because git and copying make file times unreliable. */
function digestOf(files: readonly string[], dependencies: readonly string[]): string {
  const hash = createHash("sha256").update(dependencies.join());
  for (const file of files) hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest("hex");
}

/** Makes the production build, unless the source is unchanged since the last. Returns the folder that Next serves. */
export function ensureBuilt(): string {
  const folder = IS_PACKAGE ? packageBuildFolder() : ROOT;
  const builtFrom = join(folder, ".next", "built-from");
  const files = sourceFiles();
  const digest = digestOf(files, IS_PACKAGE ? [...dependencyFolders().values()] : []);
  if (existsSync(builtFrom) && readFileSync(builtFrom, "utf8") === digest) return folder;

  console.error("Building the site. This takes a minute, once.");
  if (IS_PACKAGE) setUpBuildFolder(folder, files);
  const next = createRequire(import.meta.url).resolve("next/dist/bin/next");
  const { status } = spawnSync(process.execPath, [next, "build"], {
    cwd: folder,
    env: { ...process.env, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" },
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) throw new Failure("The build failed. Its output is above.");
  writeFileSync(builtFrom, digest);
  return folder;
}

/** The folder that Next serves in development. It compiles into `.next/dev`, apart from the production build. */
export function checkoutFolder(): string {
  if (IS_PACKAGE) throw new Failure("Hot reload needs a checkout of the source, not an installed package.");
  return ROOT;
}
