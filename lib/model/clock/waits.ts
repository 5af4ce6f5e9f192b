import type { Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import type { Context } from "../context";
import { isPenalty, isTurnUnfinished, toAct } from "../play/turn";
import type { Player } from "../table/players";
import { isInPlay, type Table } from "../table/table";
import { DAY } from "../time";

// The turn clock: when each seat's turn began, and when it runs out.

export interface Wait {
  since: number;
  /** Null if the table has no clock. */
  deadline: number | null;
  /** How many of the steps in `reminders.ts` are done. */
  reminders: number;
}

/** When a turn that starts now runs out. */
export function deadlineFrom({ clock }: Table, now: number): number | null {
  return clock === null ? null : now + clock * DAY;
}

/** Starts the clock for each seat that is newly to act, and stops it for each that no longer is. */
export function withWaits(before: Table | null, after: Table, { now }: Context): Table {
  const acting = toAct(after);
  const players = after.players.map((player, seat): Player => {
    if (!acting.includes(seat)) return { ...player, waiting: null };
    // Only a whole turn restarts the clock, or a late player could buy time with half a turn or a penalty.
    const hasMoved =
      before?.players[seat]?.sent !== player.sent && !isPenalty(after, player.lastSent?.moves[0]);
    if (player.waiting && before?.deals === after.deals && (!hasMoved || isTurnUnfinished(after)))
      return player;
    const deadline = player.computer ? null : deadlineFrom(after, now);
    return { ...player, waiting: { since: now, deadline, reminders: 0 } };
  });
  return { ...after, players };
}

/** Worked out on reading, so it is right whether or not any cron has run. */
export function isOverdue({ waiting }: Player, now: number): boolean {
  return (waiting?.deadline ?? Infinity) <= now;
}

export function overdueSeats(table: Table, now: number): Seat[] {
  return toAct(table).filter((seat) => isOverdue(at(table.players, seat), now));
}

export function isWaitingForOthers(table: Table, seat: Seat): boolean {
  const { waiting, resigned } = at(table.players, seat);
  return isInPlay(table) && !waiting && !resigned;
}
