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
    const [port, word] = readFileSync(file, "utf8").split(" ");
    const signal = AbortSignal.timeout(ANSWER_TIME);
    return (await text(connect({ port: Number(port), host: LOOPBACK, signal }))) === word;
  } catch (error) {
    // A holder that is suspended accepts the connection and says nothing.
    return codeOf(error) === "ABORT_ERR";
  }
}

/**
 * Keeps a second process out of the folder. The holder answers on a loopback port, which dies with it,
 * so a crash leaves no stale lock. A process id would not do: ids are reused.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  const file = join(folder, "lock");
  const inUse = new Failure(
    `Another Postcards is using ${folder}. Stop it, or set DATA_DIR to another folder.`,
  );
  const word = newSecret();
  const server = createServer((socket) => socket.on("error", () => {}).end(word)).unref();
  const port = await listen(server);
  const claim = (): boolean => {
    try {
      writeFileSync(file, `${port} ${word}`, { flag: "wx" });
      return true;
    } catch (error) {
      if (codeOf(error) === "EEXIST") return false;
      throw error;
    }
  };

  if (!claim()) {
    if (await isHeld(file)) throw inUse;
    rmSync(file, { force: true });
    if (!claim()) throw inUse;
  }
  return () => {
    rmSync(file, { force: true });
    server.close();
  };
}
