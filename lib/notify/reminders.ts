import type { Player } from "../store/format";
import { DAY, HOUR, MINUTE } from "../time";

/** More than a day, so that a site with only its daily cron still warns in time. */
const WARNING = 26 * HOUR;

const STEPS = ["reminder", "deadline", "overdue"] as const;

function stepTimes({ waiting, computer }: Player): number[] {
  if (!waiting || computer) return [];
  const { since, deadline } = waiting;
  return deadline === null ? [since + DAY] : [since + DAY, deadline - WARNING, deadline];
}

export function reminderDueAt(player: Player): number {
  // The computer needs no reminder. But if its request has died, the outbox brings the table up again.
  if (player.computer && player.waiting) return player.waiting.since + MINUTE;
  return stepTimes(player)[player.waiting?.reminders ?? 0] ?? Infinity;
}

export interface Reminder {
  /** The last step that has fallen due. Any before it are folded into it. */
  reason: (typeof STEPS)[number];
  /** What the late player is told. Nothing, if they have had their warning. */
  own: "reminder" | "deadline" | null;
  done: number;
}

export function reminderDue(player: Player, now: number): Reminder | null {
  const before = player.waiting?.reminders ?? 0;
  const done = stepTimes(player).filter((time) => time <= now).length;
  const reason = STEPS[done - 1];
  if (!reason || done <= before) return null;
  if (reason !== "overdue") return { reason, own: reason, done };
  return { reason, own: before < 2 ? "deadline" : null, done };
}
