import { Redis } from "ioredis";
import { codeOf, Failure } from "../failure";

/** A Redis for the bridge to stand in front of. */
export interface Backend {
  /** Runs one request's commands. It resolves only when their writes are as safe as this Redis makes them. */
  run<T>(commands: (redis: Redis) => Promise<T>): Promise<T>;
  /** A connection of its own, as a subscription needs. */
  connect(): Redis;
  close(): Promise<void>;
}

export async function openRedis(url: string): Promise<Backend> {
  if (!/^rediss?:\/\//.test(url)) throw new Failure("REDIS_URL must start with redis:// or rediss://.");
  // While Redis is away, fail at once: the app answers 503, and ioredis keeps reconnecting.
  const redis = new Redis(url, { lazyConnect: true, enableOfflineQueue: false, maxRetriesPerRequest: 0 });
  let lastError: unknown;
  redis.on("error", (error) => (lastError = error));
  try {
    await redis.connect();
    await redis.ping();
  } catch (error) {
    redis.disconnect();
    const cause = lastError ?? error;
    const why = codeOf(cause) ?? (cause instanceof Error ? cause.message : "no answer");
    throw new Failure(`Cannot use the Redis at REDIS_URL (${why}). Start it, or unset REDIS_URL.`);
  }
  return {
    run: (commands) => commands(redis),
    connect: () => new Redis(url, { retryStrategy: () => null }),
    close: async () => redis.disconnect(),
  };
}
