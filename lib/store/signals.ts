import type { Seat } from "../../engine/game";
import type { Config } from "../config";
import { isSecret } from "../identity/secrets";
import type { Site } from "../site";
import { decode, storedTableSchema, type Table } from "./format";
import { storageUnreachable } from "./redis";
import { loadTable, noSuchTable } from "./tables";

/**
 * Yields once when the subscription stands, and then the latest message whenever some have come. It ends with its
 * stream. The client's own `subscribe` would go silent instead, so this reads Upstash's event stream itself.
 */
export async function* signalsOn(
  { url, token }: Config["redis"],
  channel: string,
  signal: AbortSignal,
): AsyncGenerator<string> {
  try {
    const response = await fetch(`${url.replace(/\/$/, "")}/subscribe/${encodeURIComponent(channel)}`, {
      method: "POST",
      headers: { Authorization: `Bearer ${token}`, Accept: "text/event-stream" },
      cache: "no-store",
      signal,
    });
    if (!response.ok || !response.body) throw Object.assign(new Error(), { code: response.status });

    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (unfinished + chunk.value).split("\n");
      unfinished = lines.pop() ?? "";
      const latest = lines.findLast((line) => /^data: ?(subscribe|message),/.test(line));
      // The kind, the channel, and then the message, which has commas of its own.
      if (latest) yield latest.split(",").slice(2).join(",");
    }
  } catch (error) {
    if (!signal.aborted) throw storageUnreachable(error);
  }
}

/** A table as it is once the subscription stands, so that no change is missed, and after each write. */
export async function* followTable(
  { config, store }: Pick<Site, "config" | "store">,
  id: string,
  signal: AbortSignal,
): AsyncGenerator<Table> {
  if (!isSecret(id)) throw noSuchTable();
  let version = -1;
  for await (const message of signalsOn(config.redis, store.keys.changes(id), signal)) {
    const table = message.startsWith('{"')
      ? { ...decode(storedTableSchema, message), finished: [] }
      : (await loadTable(store, id)).table;
    // A read can be ahead of the messages that are still on their way.
    if (table.version <= version) continue;
    version = table.version;
    yield table;
  }
}

/** Has each write count one more listener for this seat, until `signal` aborts. */
export async function answerRollCalls(
  { config, store }: Pick<Site, "config" | "store">,
  id: string,
  seat: Seat,
  signal: AbortSignal,
): Promise<void> {
  const calls = signalsOn(config.redis, store.keys.rollCall(id, seat), signal);
  await calls.next();
  const drain = async (): Promise<void> => {
    while (!(await calls.next()).done);
  };
  // If this stream fails, the seat is mailed sooner than it need be. The failure is logged already.
  drain().catch(() => {});
}
