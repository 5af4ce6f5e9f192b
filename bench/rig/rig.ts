import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { MINUTE } from "../../lib/model/time";

/** Tracks the servers and temporary folders of one run, to clean them up when it ends. */
export interface Rig {
  folder(): string;
  keep<Part extends { close(): unknown }>(part: Part): Part;
}

// So that Ctrl-C, too, runs the handlers that end child processes and remove folders.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
process.setMaxListeners(50);

export async function withRig<T>(run: (rig: Rig) => Promise<T>): Promise<T> {
  const parts: { close(): unknown }[] = [];
  try {
    return await run({
      folder() {
        const folder = mkdtempSync(join(tmpdir(), "postcards-bench-"));
        process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
        return folder;
      },
      keep(part) {
        parts.push(part);
        return part;
      },
    });
  } finally {
    for (const part of parts.reverse()) await part.close();
  }
}

export async function until(what: string, hasHappened: () => unknown): Promise<void> {
  const deadline = Date.now() + 2 * MINUTE;
  while (!(await hasHappened())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await setTimeout(10);
  }
}
