import { setTimeout } from "node:timers/promises";
import { z } from "zod";
import { SECOND } from "../../lib/model/time";
import type { Config, Env } from "../../lib/runtime/config";
import { codeOf, Failure } from "../failure";
import { startLocalStore } from "../local/services";
import { storeConfigOf, storeLocationOf, type StoreLocation } from "../settings";

const TIMEOUT = 30 * SECOND;
const PAUSES = [100, 400, 1500];

export type Command = [name: string, ...args: (string | number)[]];

/**
 * A client for any kind of store, over Upstash's REST protocol. The site's own client will not do, because it hides
 * why a request failed.
 */
export interface StoreClient {
  config: Config["redis"];
  /** Sends the commands in one request. It retries if the reply is lost, so they must be safe to repeat. */
  send(commands: readonly Command[]): Promise<unknown[]>;
  ask<T>(reply: z.ZodType<T>, command: Command): Promise<T>;
}

const answerSchema = z.object({ result: z.unknown().optional(), error: z.string().optional() });

const REFUSALS: [RegExp, string][] = [
  [
    /^(NOPERM|READONLY)/,
    "it is read-only, or its user lacks a right. Use the main token, or a user with all rights",
  ],
  [/^OOM|capacity/i, "it is full. Give it more memory"],
  [/^MISCONF/, "it cannot write to its disk. Make room there"],
  [
    /max .*(limit|size) exceeded/i,
    "a limit of its plan is reached. Wait for the limit to reset, or raise it",
  ],
  [/unknown command|syntax error/i, "it lacks a command. Use Upstash, Valkey, or Redis 6.2 or later"],
];

const IF_UNREACHABLE: Record<StoreLocation["is"], string> = {
  upstash: "Check UPSTASH_REDIS_REST_URL, your connection, and that the database is not archived.",
  redis: "Check that it is running.",
  embedded: "Check that its disk has room.",
};

/** Rewords Redis's error, because the original may quote a command that holds secrets. */
function refused(error: string): Failure {
  const cause = REFUSALS.find(([pattern]) => pattern.test(error))?.[1];
  return new Failure(
    `The store refused: ${cause ?? `${error.match(/^[A-Z]+\b/)?.[0] ?? "ERR"}. Its log may say why`}.`,
  );
}

async function post({ url, token }: Config["redis"], commands: readonly Command[]): Promise<unknown[]> {
  const response = await fetch(`${url.replace(/\/$/, "")}/pipeline`, {
    method: "POST",
    headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
    body: JSON.stringify(commands),
    signal: AbortSignal.timeout(TIMEOUT),
  });
  const body: unknown = await response.json().catch(() => null);
  if (response.status === 401)
    throw new Failure(
      "The store refused the token. Copy UPSTASH_REDIS_REST_TOKEN again from Upstash's console.",
    );
  const whole = answerSchema.safeParse(body).data?.error;
  if (whole && response.status < 500) throw refused(whole);

  const answers = z.array(answerSchema).length(commands.length).safeParse(body).data;
  if (!answers)
    throw Object.assign(new Error(), { code: `HTTP ${response.status}, with no reply from Redis` });
  return answers.map(({ result, error }) => {
    if (error !== undefined) throw refused(error);
    return result;
  });
}

function clientOf(location: StoreLocation, config: Config["redis"]): StoreClient {
  async function send(commands: readonly Command[], tries: number = 0): Promise<unknown[]> {
    try {
      return await post(config, commands);
    } catch (error) {
      if (error instanceof Failure) throw error;
      if (tries < PAUSES.length) return setTimeout(PAUSES[tries]).then(() => send(commands, tries + 1));
      const why =
        error instanceof TypeError
          ? codeOf(error.cause)
          : error instanceof DOMException
            ? "no answer"
            : codeOf(error);
      throw new Failure(
        `Cannot use ${location.name} (${why ?? "no connection"}). ${IF_UNREACHABLE[location.is]}`,
      );
    }
  }
  return { config, send, ask: async (reply, command) => reply.parse((await send([command]))[0]) };
}

/** Opens the store that the site would use with these settings, runs `work`, and closes the store. */
export async function withStoreClient<T>(env: Env, work: (client: StoreClient) => Promise<T>): Promise<T> {
  const local = await startLocalStore(env);
  try {
    return await work(clientOf(storeLocationOf(env), storeConfigOf({ ...env, ...local.settings })));
  } finally {
    await local.stop();
  }
}
