import { setTimeout } from "node:timers/promises";
import { Redis } from "ioredis";
import { SECOND } from "../../lib/model/time";
import { codeOf, Failure } from "../failure";

/** A Redis for the bridge to stand in front of. */
export interface Backend {
  /** Runs one request's commands. It resolves only when their writes are as safe as this Redis makes them. */
  run<T>(commands: (redis: Redis) => Promise<T>): Promise<T>;
  /** A connection of its own, as a subscription needs. */
  connect(): Redis;
  close(): Promise<void>;
}

/** Something that is no Redis may take the connection, and never say a word. */
async function silence(): Promise<never> {
  await setTimeout(10 * SECOND, null, { ref: false });
  throw new Error("no answer");
}

export async function openRedis(url: string): Promise<Backend> {
  if (!/^rediss?:\/\//.test(url)) throw new Failure("REDIS_URL must start with redis:// or rediss://.");
  // The error from a parser would quote the password.
  if (!URL.canParse(url) || /%(?![0-9a-f]{2})/i.test(url))
    throw new Failure("REDIS_URL is malformed. Percent-encode its password: # is %23, and % is %25.");
  // While Redis is away, fail at once: the app answers 503, and ioredis keeps reconnecting.
  const redis = new Redis(url, { lazyConnect: true, enableOfflineQueue: false, maxRetriesPerRequest: 0 });
  let lastError: unknown;
  redis.on("error", (error) => (lastError = error));
  try {
    await Promise.race([redis.connect().then(() => redis.ping()), silence()]);
  } catch (error) {
    redis.disconnect();
    const cause = lastError ?? error;
    const why = codeOf(cause) ?? (cause instanceof Error ? cause.message : "no answer");
    if (/AUTH|WRONGPASS/.test(why))
      throw new Failure(
        "The Redis at REDIS_URL refused the user or the password. Check both, and percent-encode them.",
      );
    throw new Failure(`Cannot use the Redis at REDIS_URL (${why}). Start it, or unset REDIS_URL.`);
  }
  return {
    run: (commands) => commands(redis),
    connect: () => new Redis(url, { retryStrategy: () => null }),
    close: async () => redis.disconnect(),
  };
}
