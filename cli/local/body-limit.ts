import type { IncomingMessage } from "node:http";
import { setImmediate } from "node:timers/promises";
import { SECOND } from "../../lib/model/time";

/** How long to keep reading a refused body. A client that is disconnected at once may never see the refusal. */
const LINGER = 2 * SECOND;

/** Buffers a chunked body inside the request, without consuming it, until it ends or passes the limit. */
async function endsWithin(request: IncomingMessage, limit: number): Promise<boolean> {
  // Wait a tick first. Listening to an empty, finished stream would emit its `end` before Next listens for it.
  await setImmediate();
  return new Promise((resolve) => {
    const look = (): void => {
      const isTooLarge = request.readableLength > limit;
      // Reading more than has arrived consumes nothing, but makes Node grow the buffer to that size.
      if (!isTooLarge && !request.complete && !request.destroyed) return void request.read(limit + 1);
      request.off("readable", look).off("close", look);
      resolve(!isTooLarge && request.complete);
    };
    if (request.complete || request.destroyed) look();
    else request.on("readable", look).on("close", look);
  });
}

/** Whether the body is within the limit. If so, it is left unread for the handler. If not, it is discarded. */
export async function admitBody(request: IncomingMessage, limit: number): Promise<boolean> {
  const fits = request.headers["transfer-encoding"]
    ? await endsWithin(request, limit)
    : Number(request.headers["content-length"] ?? 0) <= limit;
  if (!fits) {
    request.on("data", () => {}).resume();
    setTimeout(() => request.complete || request.socket.destroy(), LINGER).unref();
  }
  return fits;
}
