// Plain JavaScript with no imports from packages: it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * @param {string} folder
 * @returns {{ version?: string, dependencies?: Record<string, string>, devDependencies?: Record<string, string> }}
 */
function manifestIn(folder) {
  const file = join(folder, "package.json");
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}

/**
 * Installs a checkout's packages if one is missing or at another version. All versions are pinned.
 * @param {{ forTests: boolean }} need
 * @returns {void}
 */
export function ensureInstalled({ forTests }) {
  // An installed package has no lock file, and npm has brought its dependencies already.
  if (!existsSync(join(ROOT, "package-lock.json"))) return;
  const { dependencies, devDependencies } = manifestIn(ROOT);
  const wanted = Object.entries({ ...dependencies, ...(forTests && devDependencies) });
  if (wanted.every(([name, version]) => manifestIn(join(ROOT, "node_modules", name)).version === version))
    return;

  console.error("Installing packages. This takes a minute, once.");
  // Through a shell, because npm is a batch file on Windows. Its output goes to stderr: stdout is for results.
  const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund --loglevel=error", {
    cwd: ROOT,
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) {
    console.error("The packages could not be installed. Check your connection, and run the command again.");
    process.exit(2);
  }
}
