import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import type { Redis } from "ioredis";
import { z } from "zod";
import { isSameSecret, newSecret } from "../../lib/identity/secrets";
import type { Backend } from "./backend";
import { close, listen, LOOPBACK } from "./servers";

export interface Bridge {
  url: string;
  token: string;
  close(): Promise<void>;
}

const word = z.union([z.string(), z.number(), z.boolean()]).transform(String);
// In capitals, ioredis leaves a reply as Redis gave it.
const commandSchema = z.tuple([z.string().toUpperCase()], word);

type Command = z.infer<typeof commandSchema>;
type Answer = { result: unknown } | { error: string };

function inBase64(reply: unknown): unknown {
  if (Array.isArray(reply)) return reply.map(inBase64);
  return typeof reply === "string" && reply !== "OK" ? Buffer.from(reply).toString("base64") : reply;
}

async function execute(redis: Redis, commands: Command[], atomically: boolean): Promise<Answer[]> {
  const calls = commands.map((command) => ["call", ...command]);
  const replies = await (atomically ? redis.multi(calls) : redis.pipeline(calls)).exec();
  return (replies ?? []).map(([error, result]) => {
    // Anything but Redis's own refusal means that Redis was not reached.
    if (error && error.name !== "ReplyError") throw error;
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
  const body = await json(request).catch(() => null);
  const commands = z.array(commandSchema).safeParse(isBatch ? body : [body]);
  if (!commands.success) return send(response, 400, { error: "ERR malformed command" });

  const answers = await backend.run((redis) => execute(redis, commands.data, request.url === "/multi-exec"));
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
    if (channel) return relayMessages(backend, decodeURIComponent(channel), response);
    return relayCommands(backend, request, response);
  };
  const server = createServer((request, response) => {
    relay(request, response).catch(() => {
      if (!response.headersSent) send(response, 503, { error: "ERR the store is unavailable" });
    });
  });
  return { url: `http://${LOOPBACK}:${await listen(server)}`, token, close: () => close(server) };
}
