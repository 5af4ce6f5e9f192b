import { request } from "node:http";

/**
 * A request that `fetch` would not send. The path goes as it is, `chunks` go with no stated length, and
 * with `isLeftOpen` the body never ends, so only a server that does not wait for all of it can answer.
 */
export function sendRaw(
  origin,
  path,
  { method = "POST", headers, body, chunks = [], isLeftOpen = false } = {},
) {
  return new Promise((resolve, reject) => {
    const outgoing = request(origin, { path, method, headers, agent: false }, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      outgoing.destroy();
      resolve({ status: response.statusCode, headers: response.headers, text });
    });
    outgoing.on("error", reject);
    for (const chunk of chunks) outgoing.write(chunk);
    if (isLeftOpen) outgoing.flushHeaders();
    else outgoing.end(body);
  });
}
