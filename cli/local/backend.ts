import { setTimeout } from "node:timers/promises";
import { Redis } from "ioredis";
import { SECOND } from "../../lib/model/time";
import { codeOf, Failure } from "../failure";

/** The Redis behind the bridge: the embedded one, or the one at REDIS_URL. */
export interface Backend {
  /** Runs one request's commands, and resolves only once this Redis has committed their writes. */
  run<T>(commands: (redis: Redis) => Promise<T>): Promise<T>;
  /** Opens a separate connection, because one that listens to pub/sub cannot run other commands. */
  connect(): Redis;
  close(): Promise<void>;
}

/** A timeout, for a server that accepts the connection but is not Redis and never replies. */
async function silence(): Promise<never> {
  await setTimeout(10 * SECOND, null, { ref: false });
  throw new Error("no answer");
}

export async function openRedis(url: string): Promise<Backend> {
  if (!/^rediss?:\/\//.test(url)) throw new Failure("REDIS_URL must start with redis:// or rediss://.");
  // Checked here, because the URL parser's own error would quote the password.
  if (!URL.canParse(url) || /%(?![0-9a-f]{2})/i.test(url))
    throw new Failure("REDIS_URL is malformed. Percent-encode its password: # is %23, and % is %25.");
  // Fail at once while Redis is down, so that the app answers 503. ioredis keeps reconnecting meanwhile.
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
