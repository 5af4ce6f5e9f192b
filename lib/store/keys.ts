import type { Seat } from "../../engine/game";

export interface Keys {
  /** A hash: the table, and what `tables.ts` needs to write it safely. */
  table(id: string): string;
  /** A list of the table's finished rounds, oldest first. */
  rounds(id: string): string;
  /** A list of the table's remarks, oldest first. */
  talk(id: string): string;
  /** A sorted set of tables with mail to send, scored by when it is due. */
  outbox: string;
  /** A sorted set of addresses with a digest to send, scored by when it is due. */
  digests: string;
  /** A set of the tables that wait for an address's digest. */
  digest(addressId: string): string;
  /** Sorted sets of `ID:SEAT` for a guest or an account, in the order of My games. */
  games(holder: string, shelf: "live" | "finished"): string;
  /** A hash of how a guest or an account is told: `telling`, and a field for each device that takes push. */
  person(holder: string): string;
  account(addressId: string): string;
  signIn(hash: string): string;
  pushKeys: string;
  subscription(secret: string): string;
  /** Set while an address wants no mail from tables where it is not confirmed. */
  blocked(addressId: string): string;
  quota(name: string): string;
  /** What the first of several like requests got, such as its table. */
  request(arrival: string): string;
  /** The channel that tells every open page of a table's changes. */
  changes(id: string): string;
  /** A channel that a seat's open pages subscribe to as well, only to be counted. */
  rollCall(id: string, seat: Seat): string;
}

/** Whatever a person typed is fingerprinted before it comes here. */
export function keysWith(prefix: string): Keys {
  return {
    table: (id) => `${prefix}table:${id}`,
    rounds: (id) => `${prefix}rounds:${id}`,
    talk: (id) => `${prefix}talk:${id}`,
    outbox: `${prefix}outbox`,
    digests: `${prefix}digests`,
    digest: (addressId) => `${prefix}digest:${addressId}`,
    games: (holder, shelf) => `${prefix}games:${holder}:${shelf}`,
    person: (holder) => `${prefix}person:${holder}`,
    account: (addressId) => `${prefix}account:${addressId}`,
    signIn: (hash) => `${prefix}sign-in:${hash}`,
    pushKeys: `${prefix}push-keys`,
    subscription: (secret) => `${prefix}subscription:${secret}`,
    blocked: (addressId) => `${prefix}blocked:${addressId}`,
    quota: (name) => `${prefix}quota:${name}`,
    request: (arrival) => `${prefix}request:${arrival}`,
    changes: (id) => `${prefix}live:${id}`,
    rollCall: (id, seat) => `${prefix}live:${id}:${seat}`,
  };
}
