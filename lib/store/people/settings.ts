import { z } from "zod";
import { at } from "../../../engine/lists";
import type { Device, MailChoice, NotificationSettings, PushKeys } from "../../model/people/person";
import { fingerprint } from "../../model/secrets";
import { decode, encode } from "../format/codec";
import type { Records } from "../format/schemas";
import { findOrCreate, findRecord } from "../records";
import type { Store } from "../redis";
import { READ_HASHES } from "../scripts";

// A person's hash has a field for their choice of mail, and one for each device, named by its endpoint's fingerprint.
// Any other field was written by a newer release, and is left alone.

const MAIL_CHOICE = "telling";

type Fields = Map<string, string>;

/** Redis gives a hash as one flat list: a name, its value, the next name, and so on. */
const hashReply = z
  .array(z.string())
  .transform(
    (flat): Fields =>
      new Map(flat.flatMap((name, index) => (index % 2 === 0 ? [[name, at(flat, index + 1)] as const] : []))),
  );

async function loadFields(store: Store, holders: readonly string[]): Promise<Fields[]> {
  if (holders.length === 0) return [];
  const keys = holders.map((holder) => store.keys.person(holder));
  return store.ask(z.array(hashReply), (redis) => redis.eval(READ_HASHES, keys, []));
}

async function saveFields(store: Store, holder: string, fields: Fields): Promise<void> {
  if (fields.size === 0) return;
  await store.ask(z.number(), (redis) => redis.hset(store.keys.person(holder), Object.fromEntries(fields)));
}

function isDevice([name, text]: [string, string]): boolean {
  try {
    return name === fingerprint(z.object({ endpoint: z.string() }).parse(JSON.parse(text)).endpoint);
  } catch {
    return false;
  }
}

/** The latest of these people's choices, laid over the earlier ones so that no field of theirs is lost. */
function mergedChoice(hashes: readonly Fields[]): MailChoice | null {
  return hashes
    .flatMap((fields) => fields.get(MAIL_CHOICE) ?? [])
    .map((text) => decode("mailChoice", text))
    .sort((a, b) => b.at - a.at)
    .reduce<MailChoice | null>((later, earlier) => ({ ...earlier, ...later }), null);
}

export async function loadNotificationSettings(
  store: Store,
  holders: readonly string[],
): Promise<NotificationSettings> {
  const hashes = await loadFields(store, holders);
  const devices = hashes.flatMap((fields, index) =>
    [...fields]
      .filter(isDevice)
      .map(([, text]) => ({ ...decode("device", text), holder: at(holders, index) })),
  );
  return { mode: mergedChoice(hashes)?.mode ?? "each", devices };
}

/**
 * For sending a notice. Most people have no settings, and one plain read shows that more cheaply than a script.
 * It may miss a first setting that was saved a moment ago.
 */
export async function peekAtNotificationSettings(
  store: Store,
  holders: readonly string[],
): Promise<NotificationSettings> {
  const keys = holders.map((holder) => store.keys.person(holder));
  const known = keys.length === 0 ? 0 : await store.ask(z.number(), (redis) => redis.exists(...keys));
  return loadNotificationSettings(store, known === 0 ? [] : holders);
}

/** Reads the field first, so that what a newer release has added to it is kept. */
async function changeField<Kind extends "mailChoice" | "device">(
  store: Store,
  holder: string,
  [name, kind]: [name: string, kind: Kind],
  change: (old: Records[Kind] | null) => Records[Kind],
): Promise<void> {
  const stored = at(await loadFields(store, [holder]), 0).get(name);
  const changed = change(stored === undefined ? null : decode(kind, stored));
  await saveFields(store, holder, new Map([[name, encode(changed)]]));
}

export function saveMailChoice(store: Store, holder: string, choice: MailChoice): Promise<void> {
  return changeField(store, holder, [MAIL_CHOICE, "mailChoice"], (old) => ({ ...old, ...choice }));
}

export function saveDevice(store: Store, holder: string, { endpoint, keys }: Device): Promise<void> {
  return changeField(store, holder, [fingerprint(endpoint), "device"], (old) => ({
    ...old,
    endpoint,
    keys: { ...old?.keys, ...keys },
  }));
}

export async function removeDevice(store: Store, holder: string, endpoint: string): Promise<void> {
  await store.ask(z.number(), (redis) => redis.hdel(store.keys.person(holder), fingerprint(endpoint)));
}

/** Gives an account each field of a guest's that it lacks, and the later of their two choices of mail. */
export async function copySettings(store: Store, guest: string, account: string): Promise<void> {
  const hashes = await loadFields(store, [guest, account]);
  const copied = new Map([...at(hashes, 0)].filter(([name]) => !at(hashes, 1).has(name)));
  const choice = mergedChoice(hashes);
  if (choice) copied.set(MAIL_CHOICE, encode(choice));
  await saveFields(store, account, copied);
}

/** The pair is made once and stored with the data, because every push subscription is bound to it. */
export async function loadPushKeys(store: Store, make: () => PushKeys): Promise<PushKeys> {
  const key = store.keys.pushKeys;
  return (await findRecord(store, "pushKeys", key)) ?? findOrCreate(store, "pushKeys", key, make());
}
