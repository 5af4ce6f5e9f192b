import { isDeepStrictEqual } from "node:util";
import type { Seat } from "../../engine/game";
import { at, range } from "../../engine/lists";
import type { Site } from "../site";
import type { Notice, Player, Recipient, Table } from "../store/format";
import { gameOf, isWaitingForOthers, openCalls, toAct } from "../tables/position";
import { DAY, MINUTE } from "../time";
import { reminderDue } from "./reminders";

/** How long an instance has a notice to itself. Longer than any mail server may keep it waiting. */
export const LEASE = MINUTE;

/** Neither sent nor seen yet. */
export function isPending({ status }: Notice): boolean {
  return status === "unsent" || status === "digest";
}

export function withNoticeSeen<R extends Recipient>(recipient: R): R {
  const { notice } = recipient;
  return notice && isPending(notice)
    ? { ...recipient, notice: { ...notice, status: "seen", dueAt: null } }
    : recipient;
}

/** Changes whoever is at this place in `recipientsOf(table)`. */
export function changeRecipients(
  table: Table,
  change: (recipient: Recipient, place: number) => Partial<Recipient>,
): Table {
  const { players, invitations } = table;
  return {
    ...table,
    players: players.map((player, seat) => ({ ...player, ...change(player, seat) })),
    invitations: invitations.map((invited, index) => ({
      ...invited,
      ...change(invited, players.length + index),
    })),
  };
}

function isNewsForAll(before: Table, after: Table): boolean {
  const haveRulesChanged =
    before.stage.is === "interval" && !isDeepStrictEqual(before.options, after.options);
  return haveRulesChanged || after.finished.length > before.finished.length;
}

function seatsWithNews(before: Table | null, after: Table): Seat[] {
  const seats = range(after.players.length);
  // At a new table, all who have been seated with no act of their own. A rematch does not say who asked.
  if (!before)
    return seats.filter((seat) => seat > 0 || after.rematchOf !== null || toAct(after).includes(seat));
  if (after.stage.is === "over") return before.stage.is === "over" ? [] : seats;
  // Whoever has left the others to play on hears only of the end.
  if (isNewsForAll(before, after)) return seats.filter((seat) => !at(after.players, seat).resigned);

  const accusedAt = (table: Table): Seat[] => openCalls(table).map(({ accused }) => accused);
  const wereToAct = before.deals === after.deals ? toAct(before) : [];
  return [
    ...toAct(after).filter((seat) => !wereToAct.includes(seat)),
    ...accusedAt(after).filter((seat) => !accusedAt(before).includes(seat)),
  ];
}

function newNotice(
  recipient: Recipient | Player,
  id: number,
  reason: Notice["reason"],
  dueAt: number,
): Notice {
  // A browser may take push.
  const mayBeReached =
    recipient.mailbox?.unsubscribed === false || ("ties" in recipient && recipient.ties.length > 0);
  return { id, reason, status: "unsent", dueAt: mayBeReached ? dueAt : null, digestAt: null, failures: 0 };
}

/**
 * Gives these recipients a notice, to be written with the table's next version. It starts out leased to the
 * request that posts it, and falls due for others only if that one dies.
 */
export function withNotices(
  site: Site,
  table: Table,
  places: readonly number[],
  reason: Notice["reason"],
): Table {
  const dueAt = site.clock.now() + site.config.mailGrace + LEASE;
  return changeRecipients(table, (recipient, place) =>
    places.includes(place) ? { notice: newNotice(recipient, table.version + 1, reason, dueAt) } : {},
  );
}

/** A seat's wait starts when it is newly to act: at a new deal, after its own move, or after another's. */
function withWaits(before: Table | null, after: Table, now: number): Table {
  const acting = toAct(after);
  const deadline = after.clock === null ? null : now + after.clock * DAY;
  const players = after.players.map((player, seat) => {
    if (!acting.includes(seat)) return { ...player, waiting: null };
    // Paying a penalty is no turn, or a late player could buy time with it.
    const hasMoved =
      before?.players[seat]?.sent !== player.sent &&
      player.lastSent?.moves[0] !== gameOf(after).etiquette?.penalty;
    const isSameWait = before?.deals === after.deals && !hasMoved && player.waiting;
    return isSameWait
      ? player
      : { ...player, waiting: { since: now, deadline: player.computer ? null : deadline, reminders: 0 } };
  });
  return { ...after, players };
}

/** Notes who is now waited for, and gives a notice to everyone for whom this change is news. */
export function postNotices(site: Site, before: Table | null, after: Table): Table {
  const invited = before ? [] : after.invitations.map((_, index) => after.players.length + index);
  const told = withNotices(site, after, [...seatsWithNews(before, after), ...invited], "news");
  return withWaits(before, told, site.clock.now());
}

/** Turns each reminder that has fallen due into a notice. The same table if there is none. */
export function postReminders(table: Table, now: number): Table {
  const due = table.players.map((player) => reminderDue(player, now));
  if (due.every((reminder) => reminder === null)) return table;

  const isAnyOverdue = due.some((reminder) => reminder?.reason === "overdue");
  const players = table.players.map((player, seat): Player => {
    const notice = (reason: Notice["reason"]): Notice => newNotice(player, table.version + 1, reason, now);
    const reminder = due[seat];
    if (!reminder || !player.waiting) {
      return isAnyOverdue && isWaitingForOthers(table, seat)
        ? { ...player, notice: notice("overdue") }
        : player;
    }
    const waiting = { ...player.waiting, reminders: reminder.done };
    return reminder.own ? { ...player, waiting, notice: notice(reminder.own) } : { ...player, waiting };
  });
  return { ...table, players };
}
