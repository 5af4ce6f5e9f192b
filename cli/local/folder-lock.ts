import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { newSecret } from "../../lib/random";
import { codeOf, Failure } from "../failure";
import { listen, LOOPBACK } from "./servers";

const ANSWER_TIME = 2000;

async function isHeld(file: string): Promise<boolean> {
  try {
    const [port, secret] = readFileSync(file, "utf8").split(" ");
    const signal = AbortSignal.timeout(ANSWER_TIME);
    return (await text(connect({ port: Number(port), host: LOOPBACK, signal }))) === secret;
  } catch (error) {
    // A suspended process still holds the lock: its port accepts the connection, but never replies.
    return codeOf(error) === "ABORT_ERR";
  }
}

/**
 * Keeps a second process out of the folder. The lock file names a loopback port and a secret, and the lock is held
 * only while that port replies with the secret. So a crash leaves no stale lock. A process id would not do, because
 * ids are reused.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  const file = join(folder, "lock");
  const inUse = new Failure(
    `Another Postcards is using ${folder}. Stop it, or set DATA_DIR to another folder.`,
  );
  const secret = newSecret();
  const server = createServer((socket) => socket.on("error", () => {}).end(secret)).unref();
  const port = await listen(server);
  const acquire = (): boolean => {
    try {
      writeFileSync(file, `${port} ${secret}`, { flag: "wx" });
      return true;
    } catch (error) {
      if (codeOf(error) === "EEXIST") return false;
      throw error;
    }
  };

  if (!acquire()) {
    if (await isHeld(file)) throw inUse;
    rmSync(file, { force: true });
    if (!acquire()) throw inUse;
  }
  return () => {
    rmSync(file, { force: true });
    server.close();
  };
}
