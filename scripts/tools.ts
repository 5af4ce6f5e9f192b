import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../cli/install.js";
import type { Env } from "../lib/runtime/config";

const TOOLS = { vitest: "vitest/vitest.mjs", playwright: "@playwright/test/cli.js" };

/** Runs an installed tool with its output shown, and returns whether it succeeded. */
export function runTool(tool: keyof typeof TOOLS, args: string[], settings: Env = {}): boolean {
  const program = join(ROOT, "node_modules", TOOLS[tool]);
  const env = { ...process.env, ...settings };
  return spawnSync(process.execPath, [program, ...args], { cwd: ROOT, env, stdio: "inherit" }).status === 0;
}
