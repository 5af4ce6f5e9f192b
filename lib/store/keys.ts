import type { Seat } from "../../engine/game";

/** Which of a person's two lists of games. */
export type GameList = "live" | "finished";

export interface Keys {
  /** A hash: the table, and what `tables.ts` needs to write it safely. */
  table(id: string): string;
  /** A list of the table's finished rounds, oldest first. */
  rounds(id: string): string;
  /** A list of the table's remarks, oldest first. */
  talk(id: string): string;
  /** A sorted set of tables that have work for a job, scored by when it is due. */
  outbox: string;
  /** A sorted set of addresses with a digest to send, scored by when it is due. */
  digests: string;
  /** A set of the tables that wait for an address's digest. */
  digest(addressId: string): string;
  /** Sorted sets of `ID:SEAT` for a guest or an account, in the order of My games. */
  games(holder: string, list: GameList): string;
  /** A hash of a guest's or an account's notification settings. */
  person(holder: string): string;
  account(addressId: string): string;
  signIn(hash: string): string;
  pushKeys: string;
  /** What an unsubscribe link stands for. */
  unsubscribe(secret: string): string;
  /** Set while an address wants no mail from tables where it is not confirmed. */
  blocked(addressId: string): string;
  quota(name: string): string;
  /** What the first request with this id got, such as its table, for its repeats to find. */
  request(id: string): string;
  /** The pub/sub channel that tells every open page of a table's changes. */
  changes(id: string): string;
  /** A channel that a seat's open pages listen on as well, only so that a write can count them. */
  presence(id: string, seat: Seat): string;
}

/** Whatever a person typed is fingerprinted before it comes here. Released keys are never renamed. */
export function keysWith(prefix: string): Keys {
  return {
    table: (id) => `${prefix}table:${id}`,
    rounds: (id) => `${prefix}rounds:${id}`,
    talk: (id) => `${prefix}talk:${id}`,
    outbox: `${prefix}outbox`,
    digests: `${prefix}digests`,
    digest: (addressId) => `${prefix}digest:${addressId}`,
    games: (holder, list) => `${prefix}games:${holder}:${list}`,
    person: (holder) => `${prefix}person:${holder}`,
    account: (addressId) => `${prefix}account:${addressId}`,
    signIn: (hash) => `${prefix}sign-in:${hash}`,
    pushKeys: `${prefix}push-keys`,
    unsubscribe: (secret) => `${prefix}subscription:${secret}`,
    blocked: (addressId) => `${prefix}blocked:${addressId}`,
    quota: (name) => `${prefix}quota:${name}`,
    request: (id) => `${prefix}request:${id}`,
    changes: (id) => `${prefix}live:${id}`,
    presence: (id, seat) => `${prefix}live:${id}:${seat}`,
  };
}
