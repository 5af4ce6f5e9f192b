import { fingerprint } from "../identity/secrets";
import { reminderDueAt } from "../notify/reminders";
import { DAY } from "../time";
import { recipientsOf, STORED_FORMAT, type Subscription, type Table } from "./format";
import type { Keys } from "./keys";
import { listingsOf, type Listing } from "./shelves";

const LOBBY_LIFETIME = 30 * DAY;
const REMARKS_KEPT = 500;

/** A Redis command that is part of a table's write. */
export type Effect = [command: string, key: string, ...args: string[]];

function expiry(keys: Keys, before: Table | null, after: Table): Effect[] {
  const key = keys.table(after.id);
  if (after.deals === 0) return before ? [] : [["PEXPIRE", key, String(LOBBY_LIFETIME)]];
  return before?.deals === 0 ? [["PERSIST", key]] : [];
}

function archive(keys: Keys, before: Table | null, after: Table): Effect[] {
  const archived = (before?.deals ?? 0) - (before?.stage.is === "round" ? 1 : 0);
  return after.finished
    .filter(({ number }) => number > archived)
    .map((round) => ["RPUSH", keys.rounds(after.id), JSON.stringify(round)]);
}

function talk(keys: Keys, before: Table | null, after: Table): Effect[] {
  const heard = before?.talk.latest.at(-1)?.number ?? 0;
  const remarks = after.talk.latest
    .filter(({ number }) => number > heard)
    .map((remark) => JSON.stringify(remark));
  const key = keys.talk(after.id);
  return remarks.length === 0
    ? []
    : [
        ["RPUSH", key, ...remarks],
        ["LTRIM", key, String(-REMARKS_KEPT), "-1"],
      ];
}

export function mailDueAt(table: Table | null): number {
  if (!table) return Infinity;
  return Math.min(
    ...recipientsOf(table).map(({ notice }) => notice?.dueAt ?? Infinity),
    ...table.players.map(reminderDueAt),
  );
}

/** For each address with news at this table that waits for its digest, when that is due. */
function digestsOf(table: Table | null): Map<string, number> {
  const waiting = (table?.players ?? []).flatMap(({ mailbox, notice }) =>
    mailbox && notice?.status === "digest"
      ? [[fingerprint(mailbox.address), notice.digestAt ?? 0] as const]
      : [],
  );
  return new Map(waiting);
}

function digests(keys: Keys, before: Table | null, after: Table): Effect[] {
  const [were, are] = [digestsOf(before), digestsOf(after)];
  const left = [...were.keys()].filter((address) => !are.has(address));
  const joined = [...are].filter(([address]) => !were.has(address));
  return [
    ...left.map((address): Effect => ["SREM", keys.digest(address), after.id]),
    ...joined.flatMap(([address, dueAt]): Effect[] => [
      ["SADD", keys.digest(address), after.id],
      ["ZADD", keys.digests, "NX", String(dueAt), address],
    ]),
  ];
}

/** A move that leaves the same seats to act, such as the first half of a turn. */
function isMidTurn(before: Table | null, after: Table): boolean {
  if (before?.deals !== after.deals) return false;
  const pairs = after.players.map((player, seat) => [before.players[seat], player] as const);
  return (
    pairs.some(([was, is]) => was?.sent !== is.sent) &&
    pairs.every(([was, is]) => !was?.waiting === !is.waiting)
  );
}

function shelves(keys: Keys, before: Table | null, after: Table): Effect[] {
  const [were, are] = [before ? listingsOf(before) : [], listingsOf(after)];
  const sameAs = (one: Listing) => (other: Listing) =>
    one.holder === other.holder && one.shelf === other.shelf && one.member === other.member;
  // It would cost a command for each list, only to be moved again when the turn ends.
  const staysPut = isMidTurn(before, after);
  const isChanged = (listing: Listing): boolean => {
    const old = were.find(sameAs(listing));
    return !old || (listing.isKeptInOrder && !staysPut && old.score !== listing.score);
  };
  return [
    ...were
      .filter((old) => !are.some(sameAs(old)))
      .map(({ holder, shelf, member }): Effect => ["ZREM", keys.games(holder, shelf), member]),
    ...are
      .filter(isChanged)
      .map(({ holder, shelf, score, member }): Effect => [
        "ZADD",
        keys.games(holder, shelf),
        String(score),
        member,
      ]),
  ];
}

function outbox(keys: Keys, before: Table | null, after: Table): Effect[] {
  const dueAt = mailDueAt(after);
  // An entry may be early, since the courier refiles it, but never late.
  if (isMidTurn(before, after) ? dueAt >= mailDueAt(before) : dueAt === mailDueAt(before)) return [];
  return [
    dueAt === Infinity ? ["ZREM", keys.outbox, after.id] : ["ZADD", keys.outbox, String(dueAt), after.id],
  ];
}

function subscriptions(keys: Keys, before: Table | null, after: Table): Effect[] {
  const known = (before ? recipientsOf(before) : []).map(({ mailbox }) => mailbox?.unsubscribeLink);
  return recipientsOf(after).flatMap(({ mailbox }): Effect[] => {
    if (!mailbox || known.includes(mailbox.unsubscribeLink)) return [];
    const subscription: Subscription = {
      format: STORED_FORMAT,
      table: after.id,
      addressId: fingerprint(mailbox.address),
    };
    return [["SET", keys.subscription(mailbox.unsubscribeLink), JSON.stringify(subscription)]];
  });
}

/** Every other key follows from how the table changed, so no use case can forget one. */
export function effectsOf(keys: Keys, before: Table | null, after: Table): Effect[] {
  return [expiry, archive, talk, outbox, digests, shelves, subscriptions].flatMap((effects) =>
    effects(keys, before, after),
  );
}
