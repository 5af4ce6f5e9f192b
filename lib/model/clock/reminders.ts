import { newNotice, type Notice } from "../notices/notice";
import type { Player } from "../table/players";
import type { Table } from "../table/table";
import { DAY, HOUR } from "../time";
import { isWaitingForOthers } from "./waits";

/** How long before the deadline to warn. A daily cron may come a day late, which still leaves eight hours. */
const WARNING = 32 * HOUR;

/** What happens as a wait goes on: a reminder, a warning, and then word to the others. */
const STEPS = ["reminder", "deadline", "overdue"] as const;

function stepTimes({ waiting, computer }: Player): number[] {
  if (!waiting || computer) return [];
  const { since, deadline } = waiting;
  if (deadline === null) return [since + DAY];
  // On a short clock the reminder comes early, or a daily cron could find it and the warning due together.
  const warningAt = deadline - WARNING;
  return [Math.min(since + DAY, warningAt - DAY), warningAt, deadline];
}

export function nextReminderAt(player: Player): number {
  return stepTimes(player)[player.waiting?.reminders ?? 0] ?? Infinity;
}

interface DueStep {
  /** If several steps have fallen due, only the last is taken. */
  step: (typeof STEPS)[number];
  /** What the late player is told. Null if they have had their warning. */
  toLatePlayer: "reminder" | "deadline" | null;
  stepsDone: number;
}

function dueStep(player: Player, now: number): DueStep | null {
  const doneBefore = player.waiting?.reminders ?? 0;
  const stepsDone = stepTimes(player).filter((time) => time <= now).length;
  const step = STEPS[stepsDone - 1];
  if (!step || stepsDone <= doneBefore) return null;
  if (step !== "overdue") return { step, toLatePlayer: step, stepsDone };
  const wasWarned = doneBefore > STEPS.indexOf("deadline");
  return { step, toLatePlayer: wasWarned ? null : "deadline", stepsDone };
}

/** Turns each reminder that has fallen due into a notice. Returns the same table if there is none. */
export function withDueReminders(table: Table, now: number): Table {
  const steps = table.players.map((player) => dueStep(player, now));
  if (steps.every((due) => due === null)) return table;

  const isAnyOverdue = steps.some((due) => due?.step === "overdue");
  const players = table.players.map((player, seat): Player => {
    const notice = (reason: Notice["reason"]): Notice => newNotice(table, player, reason, now);
    const due = steps[seat];
    if (!due || !player.waiting) {
      return isAnyOverdue && isWaitingForOthers(table, seat)
        ? { ...player, notice: notice("overdue") }
        : player;
    }
    const waiting = { ...player.waiting, reminders: due.stepsDone };
    return { ...player, waiting, notice: due.toLatePlayer ? notice(due.toLatePlayer) : player.notice };
  });
  return { ...table, players };
}
