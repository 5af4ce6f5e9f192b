import { randomInt } from "node:crypto";
import { createServer } from "node:http";
import { codeOf } from "../../cli/failure";
import { close, listen } from "../../cli/local/servers";

/** Below the ports that the system hands out, one of which might go to another socket before it is used. */
const PORTS = [20_000, 32_000] as const;

/** A port for a program that is yet to start. */
export async function freePort(): Promise<number> {
  const probe = createServer();
  try {
    return await listen(probe, randomInt(...PORTS));
  } catch (error) {
    if (codeOf(error) === "EADDRINUSE") return freePort();
    throw error;
  } finally {
    await close(probe);
  }
}
