import { generateRequestDetails, generateVAPIDKeys } from "web-push";
import { logFault } from "../log";
import type { Site } from "../site";
import type { Device } from "../store/format";
import { pushKeysOf, removeDevice, type People, type PushKeys } from "../store/people";
import { DAY, SECOND } from "../time";

/** Chrome and its kin, Firefox, Safari and Edge. A subscription names its own address, so no other is trusted. */
const SERVICES =
  /^(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|([\w-]+\.)+(push\.apple|notify\.windows)\.com)$/;
/** The subscription is gone, or was made for other keys. */
const DEAD = [403, 404, 410];

/** What `public/sw.js` shows. A lock screen is no private place, so it holds public news only. */
export interface Push {
  title: string;
  body: string;
  url: string;
}

export function isPushService(endpoint: string): boolean {
  const url = URL.canParse(endpoint) ? new URL(endpoint) : null;
  // By `host`, which includes any port.
  return url?.protocol === "https:" && !url.username && !url.password && SERVICES.test(url.host);
}

export function pushKeys({ store }: Site): Promise<PushKeys> {
  return pushKeysOf(store, generateVAPIDKeys);
}

async function pushTo(
  site: Site,
  device: Device,
  push: Push,
  keys: PushKeys,
): Promise<"sent" | "dead" | "failed"> {
  if (!isPushService(device.endpoint)) return "dead";
  // A contact for the push service, which may be no plain http address.
  const subject = site.config.appUrl.replace(/^http:/, "https:");
  try {
    const { headers, body } = generateRequestDetails(device, JSON.stringify(push), {
      vapidDetails: { subject, ...keys },
      TTL: (7 * DAY) / SECOND,
    });
    const { ok, status } = await site.post(device.endpoint, {
      method: "POST",
      headers,
      body: new Uint8Array(body),
      redirect: "error",
      signal: AbortSignal.timeout(8 * SECOND),
    });
    if (ok) return "sent";
    return DEAD.includes(status) ? "dead" : "failed";
  } catch (error) {
    logFault("A push was not sent", error);
    return "failed";
  }
}

/** Pushes to each device, and forgets those that have died. "sent" if any took it. */
export async function pushToAll(
  site: Site,
  devices: People["devices"],
  push: Push,
): Promise<"sent" | "dead" | "failed"> {
  const keys = await pushKeys(site);
  const results = await Promise.all(
    devices.map(async (device) => {
      const result = await pushTo(site, device, push, keys);
      if (result === "dead") await removeDevice(site.store, device.holder, device.endpoint);
      return result;
    }),
  );
  return (["sent", "failed"] as const).find((result) => results.includes(result)) ?? "dead";
}
