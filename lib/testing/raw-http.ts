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
    const sending = request(origin, { path, method, headers, agent: false }, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      sending.destroy();
      resolve({ status: response.statusCode, headers: response.headers, text });
    });
    sending.on("error", reject);
    for (const chunk of chunks) sending.write(chunk);
    if (isLeftOpen) sending.flushHeaders();
    else sending.end(body);
  });
}
