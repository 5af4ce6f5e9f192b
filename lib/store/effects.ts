import { fingerprint } from "../identity/secrets";
import { DAY } from "../time";
import { recipientsOf, STORED_FORMAT, type Subscription, type Table } from "./format";
import type { Keys } from "./keys";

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

function mailDueAt(table: Table | null): number {
  return Math.min(...(table ? recipientsOf(table) : []).map(({ notice }) => notice?.dueAt ?? Infinity));
}

function outbox(keys: Keys, before: Table | null, after: Table): Effect[] {
  const dueAt = mailDueAt(after);
  if (dueAt === mailDueAt(before)) return [];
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
  return [expiry, archive, talk, outbox, subscriptions].flatMap((effects) => effects(keys, before, after));
}
