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
  subscription(secret: string): string;
  /** Set while an address wants no mail from tables where it is not confirmed. */
  blocked(addressId: string): string;
  quota(name: string): string;
  /** The table that a request with an idempotency key made. */
  request(arrival: string): string;
  channel(id: string, seat: Seat | null): string;
}

/** Whatever a person typed is fingerprinted before it comes here. */
export function keysWith(prefix: string): Keys {
  return {
    table: (id) => `${prefix}table:${id}`,
    rounds: (id) => `${prefix}rounds:${id}`,
    talk: (id) => `${prefix}talk:${id}`,
    outbox: `${prefix}outbox`,
    subscription: (secret) => `${prefix}subscription:${secret}`,
    blocked: (addressId) => `${prefix}blocked:${addressId}`,
    quota: (name) => `${prefix}quota:${name}`,
    request: (arrival) => `${prefix}request:${arrival}`,
    channel: (id, seat) => `${prefix}live:${id}:${seat ?? "spectators"}`,
  };
}
