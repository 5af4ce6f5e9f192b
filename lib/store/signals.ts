import type { Config } from "../config";
import { storageUnreachable } from "./redis";

/**
 * Yields once when the subscription stands, and again whenever messages have come. It ends with its stream.
 * The client's own `subscribe` would go silent instead, so this reads Upstash's event stream itself.
 */
export async function* signalsOn(
  { url, token }: Config["redis"],
  channel: string,
  signal: AbortSignal,
): AsyncGenerator<void> {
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
      if (lines.some((line) => /^data: ?(subscribe|message),/.test(line))) yield;
    }
  } catch (error) {
    if (!signal.aborted) throw storageUnreachable(error);
  }
}
