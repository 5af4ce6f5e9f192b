import { z } from "zod";
import { isPushService, newPushKeys } from "../../channels/push";
import { MAIL_MODES, type MailMode } from "../../model/people/person";
import { Refusal } from "../../model/refusal";
import { holderOf, type Caller } from "../../model/seats/caller";
import type { Site } from "../../runtime/site";
import {
  loadNotificationSettings,
  loadPushKeys,
  removeDevice,
  saveDevice,
  saveMailChoice,
} from "../../store/people/settings";
import { siteCommand } from "../command";
import { orRefuse } from "../input";
import { countHourly } from "../requests";

const MAX_DEVICES = 10;

export interface SettingsView {
  mode: MailMode;
  /** The endpoints of this person's push subscriptions, so that a browser can recognize its own. */
  endpoints: string[];
}

export async function lookAtSettings(site: Site, caller: Caller): Promise<SettingsView> {
  const holder = holderOf(caller);
  const { mode, devices } = await loadNotificationSettings(site.store, holder === null ? [] : [holder]);
  return { mode, endpoints: devices.map(({ endpoint }) => endpoint) };
}

function requireHolder(caller: Caller): string {
  const holder = holderOf(caller);
  if (holder === null) throw new Refusal("no-cookies-for-settings");
  return holder;
}

/**
 * Settings never expire, and anyone can make new guests without end. So each holder who saves settings counts once
 * toward the client's hourly limit.
 */
async function countedHolder(site: Site, caller: Caller): Promise<string> {
  const holder = requireHolder(caller);
  await countHourly(site, caller, `settings:${holder}`);
  return holder;
}

export const chooseMailMode = siteCommand({
  input: z.enum(MAIL_MODES),
  isForPages: true,
  async handle(site, caller, mode) {
    await saveMailChoice(site.store, await countedHolder(site, caller), { mode, at: site.clock.now() });
  },
});

export const publicPushKey = siteCommand({
  isForPages: true,
  handle: async ({ store }) => (await loadPushKeys(store, newPushKeys)).publicKey,
});

const pushKey = (bytes: number): z.ZodString =>
  z.string().refine((text) => Buffer.from(text, "base64url").length === bytes, orRefuse("bad-push-keys"));

export const addDevice = siteCommand({
  input: z.object({
    endpoint: z.string().max(2000).refine(isPushService, orRefuse("unknown-push-service")),
    keys: z.object({ p256dh: pushKey(65), auth: pushKey(16) }),
  }),
  isForPages: true,
  async handle(site, caller, device) {
    const holder = await countedHolder(site, caller);
    const { devices } = await loadNotificationSettings(site.store, [holder]);
    if (devices.filter(({ endpoint }) => endpoint !== device.endpoint).length >= MAX_DEVICES)
      throw new Refusal("too-many-devices", { max: MAX_DEVICES });
    await saveDevice(site.store, holder, device);
  },
});

export const dropDevice = siteCommand({
  input: z.string(),
  isForPages: true,
  handle: (site, caller, endpoint) => removeDevice(site.store, requireHolder(caller), endpoint),
});
