import { createServer } from "node:http";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { close, listen } from "../../cli/local/servers";

/**
 * Stands between the real client and the bridge. It records each round trip, and `afterRedis` can hold a
 * reply back or, by answering "drop", lose it after Redis has acted.
 */
export async function startWire(target) {
  const wire = { url: "", trips: [], afterRedis: null, close: () => close(server) };
  const server = createServer(async (request, response) => {
    const hangUp = new AbortController();
    response.on("close", () => hangUp.abort());
    try {
      const body = await text(request);
      const headers = { authorization: request.headers.authorization };
      const reply = await fetch(target + request.url, {
        method: "POST",
        headers,
        body,
        signal: hangUp.signal,
      });
      if (request.url.startsWith("/subscribe")) {
        return void Readable.fromWeb(reply.body)
          .on("error", () => response.destroy())
          .pipe(response);
      }
      const answer = await reply.text();
      const trip = { body, answer, isWrite: body.includes("PUBLISH") };
      wire.trips.push(trip);
      if ((await wire.afterRedis?.(trip)) === "drop") return void response.destroy();
      response.writeHead(reply.status).end(answer);
    } catch {
      response.destroy();
    }
  });
  wire.url = `http://127.0.0.1:${await listen(server)}`;
  return wire;
}
