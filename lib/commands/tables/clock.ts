import type { Seat } from "../../../engine/game";
import { nextNudgeAt, nudged, timeClaimed, timeGiven } from "../../model/clock/late-players";
import { overdueSeats } from "../../model/clock/waits";
import type { Context } from "../../model/context";
import type { Table } from "../../model/table/table";
import { seatRoute, tableCommand } from "../command";
import { actAsSeat, once } from "./act";

const isNobodyLate = (table: Table, _: Seat, { now }: Context): boolean =>
  overdueSeats(table, now).length === 0;
const hasNudged = (table: Table, seat: Seat, { now }: Context): boolean => nextNudgeAt(table, seat) > now;

export const nudge = tableCommand({
  api: seatRoute("/nudge", "Remind whoever is to act"),
  isForPages: true,
  handle: (site, id, caller) => actAsSeat(site, id, caller, once(nudged, hasNudged)),
});

export const claimTime = tableCommand({
  api: seatRoute("/claim", "Count a late player as resigned"),
  isForPages: true,
  handle: (site, id, caller) => actAsSeat(site, id, caller, once(timeClaimed, isNobodyLate)),
});

export const giveTime = tableCommand({
  api: seatRoute("/more-time", "Give a late player a whole turn's time again"),
  isForPages: true,
  handle: (site, id, caller) => actAsSeat(site, id, caller, once(timeGiven, isNobodyLate)),
});
