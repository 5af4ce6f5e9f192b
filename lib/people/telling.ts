import { z } from "zod";
import { holderOf, type Caller } from "../identity/caller";
import { isPushService, pushKeys } from "../notify/push";
import { parse, Refusal } from "../refusal";
import type { Site } from "../site";
import { tellingSchema, type Telling } from "../store/format";
import { loadPeople, removeDevice, saveDevice, saveTelling } from "../store/people";

const MAX_DEVICES = 10;

const bytes = (length: number): z.ZodString =>
  z
    .string()
    .refine(
      (text) => Buffer.from(text, "base64url").length === length,
      "This browser’s push keys are malformed.",
    );

const subscriptionSchema = z.object({
  endpoint: z
    .string()
    .max(2000)
    .refine(isPushService, "This browser’s push service is not one that we can use."),
  keys: z.object({ p256dh: bytes(65), auth: bytes(16) }),
});

export interface TellingView {
  mode: Telling["mode"];
  /** The addresses that this person's own browsers subscribed with, so that one can recognize its own. */
  endpoints: string[];
}

function requireHolder(caller: Caller): string {
  const holder = holderOf(caller);
  if (holder === null)
    throw new Refusal("unauthorized", "This browser keeps no cookies, so it can keep no choice.");
  return holder;
}

export async function lookAtTelling(site: Site, caller: Caller): Promise<TellingView> {
  const holder = holderOf(caller);
  const { mode, devices } = await loadPeople(site.store, holder === null ? [] : [holder]);
  return { mode, endpoints: devices.map(({ endpoint }) => endpoint) };
}

export async function chooseTelling(site: Site, caller: Caller, input: unknown): Promise<void> {
  await saveTelling(
    site.store,
    requireHolder(caller),
    parse(tellingSchema.shape.mode, input),
    site.clock.now(),
  );
}

export async function publicPushKey(site: Site): Promise<string> {
  return (await pushKeys(site)).publicKey;
}

export async function addDevice(site: Site, caller: Caller, input: unknown): Promise<void> {
  const device = parse(subscriptionSchema, input);
  const holder = requireHolder(caller);
  const others = (await loadPeople(site.store, [holder])).devices.filter(
    ({ endpoint }) => endpoint !== device.endpoint,
  );
  if (others.length >= MAX_DEVICES)
    throw new Refusal("full", `At most ${MAX_DEVICES} devices can be notified. Turn one off first.`);
  await saveDevice(site.store, holder, device);
}

export async function dropDevice(site: Site, caller: Caller, input: unknown): Promise<void> {
  await removeDevice(site.store, requireHolder(caller), parse(z.string(), input));
}
