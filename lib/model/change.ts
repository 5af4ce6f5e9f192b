import { nextReminderAt } from "./clock/reminders";
import { withWaits } from "./clock/waits";
import type { Context } from "./context";
import { deliveriesOf } from "./notices/deliveries";
import { withNews } from "./notices/news";
import { computerLateAt } from "./play/computer-turn";
import type { Table } from "./table/table";

/**
 * Completes an edit with what follows from it: notices for those who have news, and the turn clock.
 * `before` is null for a new table.
 */
export function afterEdit(before: Table | null, after: Table, context: Context): Table {
  // Only play and calls are news. Skipping other edits also spares them a replay of the round.
  if (before?.stage === after.stage && before.talk === after.talk) return after;
  return withWaits(before, withNews(before, after, context), context);
}

/** When a job next has work at this table: a notice, a reminder or the computer's turn. Infinity if never. */
export function nextJobAt(table: Table): number {
  return Math.min(
    ...deliveriesOf(table).map(({ dueAt }) => dueAt),
    ...table.players.map(nextReminderAt),
    computerLateAt(table),
  );
}
