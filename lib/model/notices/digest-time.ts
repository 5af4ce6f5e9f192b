import type { Context } from "../context";
import { DAY, HOUR, MINUTE } from "../time";

/** In UTC, this is just before the daily cron of vercel.json. */
const MORNING = 7 * HOUR;

/** How far a zone's clocks are ahead of UTC at this time. */
function offsetAt(time: number, timeZone: string): number {
  const name = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" }).format(time);
  const [, sign = "+", hours = "0", minutes = "0"] = /GMT([+-])(\d+):(\d+)/.exec(name) ?? [];
  return (sign === "+" ? 1 : -1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
}

/**
 * The next 07:00 where the reader lives. With only a daily cron it is 07:00 UTC for everyone, because a digest that
 * fell due at any other time could wait most of a day more.
 */
export function nextDigestAt(timeZone: string | null, { now, isCronFrequent }: Context): number {
  const zone = (isCronFrequent && timeZone) || "UTC";
  const offset = offsetAt(now, zone);
  const local = Math.floor((now + offset - MORNING) / DAY) * DAY + DAY + MORNING;
  // The clocks may change overnight.
  return local - offsetAt(local - offset, zone);
}
