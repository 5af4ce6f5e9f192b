import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "postcards-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts Node with none of the developer's settings. With `fileLimit`, no file can grow past that many bytes. */
export function startNode(args, { env, cwd, fileLimit } = {}) {
  const command = [process.execPath, ...args];
  // A cache file that the limit cut short would be read by later runs.
  const settings = { PATH: process.env.PATH, ...(fileLimit && { TSX_DISABLE_CACHE: "1" }), ...env };
  if (fileLimit) command.unshift("sh", "-c", `ulimit -f ${Math.ceil(fileLimit / 512)} && exec "$@"`, "sh");
  const child = spawn(command[0], command.slice(1), { env: settings, cwd });
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

export async function outcomeOf(child) {
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  return { status, stdout, stderr };
}

/** Runs the real command, in a folder of its own unless it is given one. */
export function postcards(args, options) {
  return outcomeOf(startNode([resolve("cli/postcards.js"), ...args], { cwd: scratchFolder(), ...options }));
}
