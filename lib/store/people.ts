import { z } from "zod";
import { fingerprint } from "../identity/secrets";
import { accountSchema, decode, deviceSchema, signInSchema, STORED_FORMAT, tellingSchema } from "./format";
import type { Account, Device, SignIn, Telling } from "./format";
import type { Store } from "./redis";
import { READ_HASHES, READ_STRING } from "./scripts";

const TELLING = "telling";
const storedDevice = deviceSchema.extend({ format: z.literal(STORED_FORMAT) });

/** How to tell the person behind some guest cookies and accounts. */
export interface People {
  /** Their latest choice. */
  mode: Telling["mode"];
  chosenAt: number | null;
  devices: (Device & { holder: string })[];
}

export async function loadPeople(store: Store, holders: readonly string[]): Promise<People> {
  const keys = holders.map((holder) => store.keys.person(holder));
  const hashes =
    keys.length === 0
      ? []
      : await store.ask(z.array(z.array(z.string())), (redis) => redis.eval(READ_HASHES, keys, []));
  const fields = hashes.flatMap((flat, index) =>
    flat.flatMap((name, place) =>
      place % 2 === 0 ? [{ holder: holders[index] ?? "", name, value: flat[place + 1] ?? "" }] : [],
    ),
  );
  const [latest] = fields
    .flatMap(({ name, value }) => (name === TELLING ? [decode(tellingSchema, value)] : []))
    .sort((a, b) => b.at - a.at);
  const devices = fields
    .filter(({ name }) => name !== TELLING)
    .map(({ holder, value }) => {
      const { endpoint, keys } = decode(storedDevice, value);
      return { endpoint, keys, holder };
    });
  return { mode: latest?.mode ?? "each", chosenAt: latest?.at ?? null, devices };
}

/** For the courier. Most people have chosen nothing, which one plain read shows, though it may lag a moment. */
export async function glanceAtPeople(store: Store, holders: readonly string[]): Promise<People> {
  const keys = holders.map((holder) => store.keys.person(holder));
  const known = keys.length === 0 ? 0 : await store.ask(z.number(), (redis) => redis.exists(...keys));
  return loadPeople(store, known === 0 ? [] : holders);
}

async function saveField(store: Store, holder: string, name: string, value: object): Promise<void> {
  const stored = JSON.stringify({ format: STORED_FORMAT, ...value });
  await store.ask(z.number(), (redis) => redis.hset(store.keys.person(holder), { [name]: stored }));
}

export function saveTelling(store: Store, holder: string, mode: Telling["mode"], at: number): Promise<void> {
  return saveField(store, holder, TELLING, { mode, at });
}

export function saveDevice(store: Store, holder: string, { endpoint, keys }: Device): Promise<void> {
  return saveField(store, holder, fingerprint(endpoint), { endpoint, keys });
}

export async function removeDevice(store: Store, holder: string, endpoint: string): Promise<void> {
  await store.ask(z.number(), (redis) => redis.hdel(store.keys.person(holder), fingerprint(endpoint)));
}

/** All that is stored under a guest's or an account's own id. */
export async function forgetHolder(store: Store, holder: string): Promise<void> {
  const { keys } = store;
  await store.ask(z.number(), (redis) =>
    redis.del(
      keys.person(holder),
      keys.account(holder),
      keys.games(holder, "live"),
      keys.games(holder, "finished"),
    ),
  );
}

async function find<T>(store: Store, key: string, schema: z.ZodType<T>): Promise<T | null> {
  const stored = await store.ask(z.string().nullable(), (redis) => redis.eval(READ_STRING, [key], []));
  return stored === null ? null : decode(schema, stored);
}

/** Stores the value unless the key has one, and answers whichever it then has. */
async function keepFirst(store: Store, key: string, value: object): Promise<string> {
  await store.ask(z.unknown(), (redis) =>
    redis.set(key, JSON.stringify({ format: STORED_FORMAT, ...value }), { nx: true }),
  );
  return store.ask(z.string(), (redis) => redis.eval(READ_STRING, [key], []));
}

export function findAccount(store: Store, id: string): Promise<Account | null> {
  return find(store, store.keys.account(id), accountSchema);
}

export async function openAccount(store: Store, address: string, now: number): Promise<Account> {
  return decode(
    accountSchema,
    await keepFirst(store, store.keys.account(fingerprint(address)), { address, createdAt: now }),
  );
}

/** Only the secret's fingerprint is kept, so a copy of the store signs nobody in. */
export async function saveSignIn(
  store: Store,
  secret: string,
  signIn: SignIn,
  lifetime: number,
): Promise<void> {
  await store.ask(z.unknown(), (redis) =>
    redis.set(store.keys.signIn(fingerprint(secret)), JSON.stringify(signIn), { px: lifetime }),
  );
}

export function findSignIn(store: Store, secret: string): Promise<SignIn | null> {
  return find(store, store.keys.signIn(fingerprint(secret)), signInSchema);
}

export async function removeSignIn(store: Store, secret: string): Promise<void> {
  await store.ask(z.number(), (redis) => redis.del(store.keys.signIn(fingerprint(secret))));
}

const pushKeysSchema = z.object({ publicKey: z.string(), privateKey: z.string() });

export type PushKeys = z.infer<typeof pushKeysSchema>;

/** Made once and stored with the data, because every subscription is bound to them. */
export async function pushKeysOf(store: Store, make: () => PushKeys): Promise<PushKeys> {
  const key = store.keys.pushKeys;
  return (
    (await find(store, key, pushKeysSchema)) ?? decode(pushKeysSchema, await keepFirst(store, key, make()))
  );
}
