import { startBridge } from "../../cli/local/bridge";
import type { Store } from "../../lib/store/redis";
import { startSmtp, type Smtp } from "../../lib/testing/smtp";
import { startWire, type Wire } from "../../lib/testing/wire";
import { CRON_SECRET, startInstance, type Instance } from "../rig/instance";
import { startRedis, storeAt, type RedisServer } from "../rig/redis";
import type { Rig } from "../rig/rig";

/** Two instances → a proxy that can lose replies (`wire`) → the Upstash bridge → one Redis. */
export interface Cluster {
  instances: Instance[];
  wire: Wire;
  redis: RedisServer;
  smtp: Smtp;
  /** Bypasses the proxy, so that the audit's own reads are never lost. */
  store: Store;
  secrets: string[];
}

export async function startCluster(rig: Rig): Promise<Cluster> {
  const redis = await startRedis(rig, { isDurable: true });
  const { url, token } = rig.keep(await startBridge(redis.backend));
  const wire = rig.keep(await startWire(url));
  const smtp = rig.keep(await startSmtp());
  const start = (): Promise<Instance> =>
    startInstance(rig, { redis: { url: wire.url, token }, smtp }, { MAIL_GRACE_SECONDS: "1" });
  return {
    instances: await Promise.all([start(), start()]),
    wire,
    redis,
    smtp,
    store: storeAt({ url, token }),
    secrets: [token, CRON_SECRET],
  };
}
