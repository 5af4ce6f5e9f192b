import { Redis } from "@upstash/redis";
import { z } from "zod";
import type { Config } from "../config";
import { logFault } from "../log";
import { Refusal } from "../refusal";
import { SECOND } from "../time";
import { keysWith, type Keys } from "./keys";

const TIMEOUT = 8 * SECOND;

export interface Store {
  keys: Keys;
  /** One round trip, with its reply checked. The client retries writes too, so each must be safe to repeat. */
  ask<T>(reply: z.ZodType<T>, request: (redis: Redis) => Promise<unknown>): Promise<T>;
}

/** Redis failed, as opposed to what it holds. A write may have been made all the same. */
export class Unreachable extends Refusal {}

export function storageUnreachable(error: unknown): Refusal {
  logFault("Redis did not answer", error);
  return new Unreachable(
    "unavailable",
    "The site cannot reach its storage just now. Please try again shortly.",
  );
}

export function connect({ url, token, keyPrefix }: Config["redis"]): Store {
  const redis = new Redis({
    url,
    token,
    // Otherwise a stored "123" or "null" comes back as another type.
    automaticDeserialization: false,
    enableAutoPipelining: false,
    enableTelemetry: false,
    retry: { retries: 3, backoff: (attempt) => 50 * 3 ** attempt },
    // A function: given an aborted signal object, the client answers null as if the key were missing.
    signal: () => AbortSignal.timeout(TIMEOUT),
  });
  return {
    keys: keysWith(keyPrefix),
    async ask(reply, request) {
      try {
        return reply.parse(await request(redis));
      } catch (error) {
        throw storageUnreachable(error);
      }
    },
  };
}

/** By script, as every table is read and written. */
export async function ping(store: Store): Promise<void> {
  await store.ask(z.literal(1), (redis) => redis.eval("return 1", [], []));
}
