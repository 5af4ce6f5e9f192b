import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import type { Context } from "../context";
import { withNotices } from "../notices/notice";
import { canBeTold, planFor } from "../notices/plan";
import { forfeited } from "../play/leaving";
import { toAct } from "../play/turn";
import { Refusal } from "../refusal";
import { changePlayer } from "../table/players";
import { isInPlay, type Table } from "../table/table";
import { withRemark } from "../talk/remarks";
import { DAY } from "../time";
import { deadlineFrom, isWaitingForOthers, overdueSeats } from "./waits";

// What a waiting player can do about a late one. Running out of time has no effect until someone acts on it.

function requireWaiting(table: Table, seat: Seat): void {
  if (!isWaitingForOthers(table, seat)) throw new Refusal("not-waiting");
}

function lateSeatsFor(table: Table, seat: Seat, now: number): Seat[] {
  requireWaiting(table, seat);
  const late = overdueSeats(table, now);
  if (late.length === 0) throw new Refusal("nobody-late");
  return late;
}

/** Each seat whose time has run out counts as resigned. */
export function timeClaimed(table: Table, by: Seat, context: Context): Table {
  return lateSeatsFor(table, by, context.now).reduce(
    (current, late) => (isInPlay(current) ? forfeited(current, late, "time", context) : current),
    table,
  );
}

/** Each late seat gets a whole turn's time again, and another warning before it ends. */
export function timeGiven(table: Table, by: Seat, context: Context): Table {
  const deadline = deadlineFrom(table, context.now);
  return lateSeatsFor(table, by, context.now).reduce((current, late) => {
    const { waiting } = at(current.players, late);
    const extended = changePlayer(current, late, {
      waiting: waiting && { ...waiting, deadline, reminders: 1 },
    });
    const noted = withRemark(extended, { is: "more-time", seat: by, about: late }, context);
    return withNotices(noted, [late], "news", context);
  }, table);
}

export function nextNudgeAt(table: Table, seat: Seat): number {
  return (at(table.players, seat).nudgedAt ?? -Infinity) + DAY;
}

export function mayNudge(table: Table, seat: Seat, now: number): boolean {
  return isWaitingForOthers(table, seat) && now >= nextNudgeAt(table, seat);
}

/** Whether a nudge would reach anyone. */
export function canBeNudged(table: Table, context: Context): boolean {
  return table.players.some((player) => player.waiting && canBeTold(planFor(player, context)));
}

/** A nudge that can reach nobody is not sent, and so is not used up. */
export function nudged(table: Table, by: Seat, context: Context): Table {
  requireWaiting(table, by);
  const wait = nextNudgeAt(table, by) - context.now;
  if (wait > 0) throw new Refusal("too-many-nudges", { wait });
  if (!canBeNudged(table, context)) return table;
  return withNotices(changePlayer(table, by, { nudgedAt: context.now }), toAct(table), "nudge", context);
}
