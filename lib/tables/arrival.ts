import { z } from "zod";
import type { Seat } from "../../engine/game";
import { at } from "../../engine/lists";
import { count } from "../../engine/words";
import type { Caller } from "../identity/caller";
import { fingerprint, newSecret } from "../identity/secrets";
import { paths } from "../links";
import { parse, Refusal, tooMany } from "../refusal";
import type { Site } from "../site";
import { takeTicket } from "../store/quotas";
import { HOUR, MINUTE } from "../time";
import type { Deed } from "./act";

/** Someone who comes to take a seat. */
export interface Arrival extends Caller {
  /** Their network address, for the hourly limit. */
  client: string;
  /** A repeat with the same key gets the same seat. */
  idempotencyKey?: string;
}

export interface Seated {
  id: string;
  url: string;
  seat: Seat;
  token: string;
}

// Whoever can guess a key gets its seat.
const keySchema = z
  .string()
  .refine(
    (key) => key.length >= 16 && key.length <= 255,
    "An Idempotency-Key must be random, and 16 to 255 characters long.",
  );

/** Names a request so that its repeats, the Redis client's too, are recognized. */
export function requestId(idempotencyKey: string | undefined, purpose: string): string {
  return idempotencyKey === undefined
    ? newSecret()
    : fingerprint(`${purpose}:${parse(keySchema, idempotencyKey)}`);
}

export async function countArrival(
  { store, config, clock }: Site,
  client: string,
  request: string,
): Promise<void> {
  const quota = { name: `tables:${fingerprint(client)}`, limit: config.tablesPerHour, window: HOUR };
  const now = clock.now();
  const roomAt = await takeTicket(store, quota, request, now);
  if (roomAt === null) return;
  throw tooMany(
    `That is a lot of tables and addresses for one hour. Please try again in ${count(Math.ceil((roomAt - now) / MINUTE), "minute")}.`,
    roomAt - now,
  );
}

export function seated({ config }: Site, { table, seat }: Deed): Seated {
  return {
    id: table.id,
    url: config.appUrl + paths.table(table.id),
    seat,
    token: at(table.players, seat).link,
  };
}

/** A repeat must not hand out the link that replaced a revoked one. */
export function linksRevoked(): Refusal {
  return new Refusal("stale", "This seat's links have been replaced since. Use one of the new ones.");
}
