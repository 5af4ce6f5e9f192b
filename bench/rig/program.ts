import { spawn, type ChildProcess, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import type { Rig } from "./rig";

/** A child process that can be killed and started again. */
export interface Program {
  /** Everything that it has printed, across restarts. */
  output: string;
  start(): Promise<void>;
  /** Kills it with SIGKILL. */
  close(): Promise<void>;
}

/** Starts a program, and waits until it prints `ready`. */
export async function startProgram(
  rig: Rig,
  [command, ...args]: [string, ...string[]],
  options: SpawnOptions,
  ready: string,
): Promise<Program> {
  let child: ChildProcess | undefined;
  const kill = (): void => void child?.kill("SIGKILL");
  const program: Program = rig.keep({
    output: "",
    start: () =>
      new Promise<void>((resolve, reject) => {
        const hear = (chunk: Buffer): void => {
          program.output += chunk;
          if (chunk.includes(ready)) resolve();
        };
        child = spawn(command, args, options);
        process.prependListener("exit", kill);
        child.stdout?.on("data", hear);
        child.stderr?.on("data", hear);
        child.on("error", () => reject(new Error(`Cannot run ${command}. Is it installed?`)));
        child.on("exit", () => reject(new Error(`${command} did not start:\n${program.output}`)));
      }),
    async close() {
      process.off("exit", kill);
      if (child?.pid === undefined || child.exitCode !== null || child.signalCode) return;
      kill();
      await once(child, "exit");
    },
  });
  await program.start();
  return program;
}
