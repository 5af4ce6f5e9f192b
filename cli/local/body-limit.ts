import type { IncomingMessage } from "node:http";
import { setImmediate } from "node:timers/promises";
import { SECOND } from "../../lib/model/time";

/** A sender that is cut off at once may never get to read its refusal. */
const LINGER = 2 * SECOND;

/** Lets a body of no stated length gather in the request's own buffer, unread, until it ends or is too large. */
async function endsWithin(request: IncomingMessage, limit: number): Promise<boolean> {
  // Listening to a stream that is empty and complete would end it before its reader comes.
  await setImmediate();
  return new Promise((resolve) => {
    const look = (): void => {
      const isTooLarge = request.readableLength > limit;
      // Asking for more than has come takes nothing, and makes room for that much.
      if (!isTooLarge && !request.complete && !request.destroyed) return void request.read(limit + 1);
      request.off("readable", look).off("close", look);
      resolve(!isTooLarge && request.complete);
    };
    if (request.complete || request.destroyed) look();
    else request.on("readable", look).on("close", look);
  });
}

/** Whether the body is within the limit. If so it is left to be read; if not, the rest is thrown away as it comes. */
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
