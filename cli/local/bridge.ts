import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { unescape } from "node:querystring";
import { json } from "node:stream/consumers";
import type { Redis } from "ioredis";
import { isSameSecret } from "../../lib/model/secrets";
import { newSecret } from "../../lib/random";
import type { Backend } from "./backend";
import { admitBody } from "./body-limit";
import { readCommands, type Command } from "./bridge-commands";
import { close, listen, LOOPBACK } from "./servers";

export interface Bridge {
  url: string;
  token: string;
  close(): Promise<void>;
}

/** Far above any request of the app's. A restore sends the largest. */
export const MAX_REQUEST_BYTES = 32 * 1024 * 1024;

type Answer = { result: unknown } | { error: string };

function inBase64(reply: unknown): unknown {
  if (Array.isArray(reply)) return reply.map(inBase64);
  return typeof reply === "string" && reply !== "OK" ? Buffer.from(reply).toString("base64") : reply;
}

/** Any other error means that Redis was not reached. */
function isRedisRefusal(error: unknown): error is Error {
  return error instanceof Error && error.name === "ReplyError";
}

async function execute(redis: Redis, commands: Command[], atomically: boolean): Promise<Answer[]> {
  const calls = commands.map((command) => ["call", ...command]);
  const replies = await (atomically ? redis.multi(calls) : redis.pipeline(calls)).exec();
  return (replies ?? []).map(([error, result]) => {
    if (error && !isRedisRefusal(error)) throw error;
    return error ? { error: error.message } : { result };
  });
}

function send(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
}

async function relayCommands(
  backend: Backend,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const isBatch = request.url === "/pipeline" || request.url === "/multi-exec";
  if (!isBatch && request.url !== "/") return send(response, 404, { error: "ERR no such path" });
  if (!(await admitBody(request, MAX_REQUEST_BYTES))) {
    return send(response, 413, { error: "ERR the request is too large" });
  }
  const body = await json(request).catch(() => null);
  const commands = readCommands(isBatch ? body : [body]);
  if (!commands.ok) return send(response, 400, { error: commands.error });

  const answers = await backend.run((redis) => execute(redis, commands.value, request.url === "/multi-exec"));
  const wantsBase64 = request.headers["upstash-encoding"] === "base64";
  const encoded = answers.map((one) =>
    wantsBase64 && "result" in one ? { result: inBase64(one.result) } : one,
  );
  if (isBatch) return send(response, 200, encoded);
  send(response, encoded.some((one) => "error" in one) ? 400 : 200, encoded[0]);
}

async function relayMessages(backend: Backend, channel: string, response: ServerResponse): Promise<void> {
  const redis = backend.connect();
  response.on("close", () => redis.disconnect());
  redis.on("error", () => response.destroy());
  redis.on("end", () => response.end());
  await redis.subscribe(channel);
  response.writeHead(200, { "Content-Type": "text/event-stream" }).write(`data: subscribe,${channel},1\n\n`);
  redis.on("message", (_, message) => response.write(`data: message,${channel},${message}\n\n`));
}

/** Speaks Upstash's REST protocol on loopback, so that the app has one Redis client everywhere. */
export async function startBridge(backend: Backend): Promise<Bridge> {
  const token = newSecret();
  const relay = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    if (!isSameSecret(request.headers.authorization ?? "", `Bearer ${token}`)) {
      return send(response, 401, { error: "Unauthorized" });
    }
    const channel = request.url?.match(/^\/subscribe\/(.+)$/)?.[1];
    if (channel) return relayMessages(backend, unescape(channel), response);
    return relayCommands(backend, request, response);
  };
  const server = createServer((request, response) => {
    relay(request, response).catch((error: unknown) => {
      if (response.headersSent) return;
      // Redis refuses a transaction as a whole if one of its commands is malformed.
      if (isRedisRefusal(error)) send(response, 400, { error: error.message });
      else send(response, 503, { error: "ERR the store is unavailable" });
    });
  });
  return { url: `http://${LOOPBACK}:${await listen(server)}`, token, close: () => close(server) };
}
