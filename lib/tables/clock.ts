import type { Seat } from "../../engine/game";
import { at } from "../../engine/lists";
import type { Caller } from "../identity/caller";
import { withNotices } from "../notify/notices";
import { Refusal, tooMany } from "../refusal";
import type { Site } from "../site";
import type { Table } from "../store/format";
import { DAY } from "../time";
import { actAsSeat } from "./act";
import { forfeited } from "./leave";
import { changePlayer } from "./players";
import { isOverdue, isWaitingForOthers, mayNudge, toAct } from "./position";
import { withRemark } from "./talk";
import type { TableView } from "./view";

// What a player who is waiting can do about it. Nothing happens to a late player until one of them acts.

function requireWaiting(table: Table, seat: Seat): void {
  if (!isWaitingForOthers(table, seat))
    throw new Refusal("illegal", "Only a player who is waiting can do that.");
}

/** Acts on the seats whose time has run out. Rerun after a lost reply, it finds none and does no more. */
function actOnOverdue(
  site: Site,
  id: string,
  caller: Caller,
  edit: (table: Table, late: Seat, by: Seat, now: number) => Table,
): Promise<TableView> {
  let tried: Table | null = null;
  return actAsSeat(site, id, caller, (table, seat) => {
    const now = site.clock.now();
    const late = toAct(table).filter((other) => isOverdue(at(table.players, other), now));
    if (tried && late.length === 0) return table;
    requireWaiting(table, seat);
    if (late.length === 0) throw new Refusal("illegal", "Nobody’s time has run out.");
    tried = late.reduce(
      (current, other) => (current.stage.is === "over" ? current : edit(current, other, seat, now)),
      table,
    );
    return tried;
  });
}

export function claimTime(site: Site, id: string, caller: Caller): Promise<TableView> {
  return actOnOverdue(site, id, caller, (table, late, _, now) =>
    forfeited(table, { by: "time", seat: late }, now),
  );
}

/** A whole turn's time again, and another warning before it ends. */
export function giveTime(site: Site, id: string, caller: Caller): Promise<TableView> {
  return actOnOverdue(site, id, caller, (table, late, by, now) => {
    const since = at(table.players, late).waiting?.since ?? now;
    const extended = changePlayer(table, late, {
      waiting: { since, deadline: now + (table.clock ?? 0) * DAY, reminders: 1 },
    });
    return withNotices(
      site,
      withRemark(extended, { is: "more-time", seat: by, about: late, text: "", at: now }),
      [late],
      "news",
    );
  });
}

export function nudge(site: Site, id: string, caller: Caller): Promise<TableView> {
  const now = site.clock.now();
  let hasTried = false;
  return actAsSeat(site, id, caller, (table, seat) => {
    const { nudgedAt } = at(table.players, seat);
    if (hasTried && nudgedAt === now) return table;
    requireWaiting(table, seat);
    if (!mayNudge(table, seat, now)) {
      throw tooMany("You can nudge once a day.", (nudgedAt ?? now) + DAY - now);
    }
    hasTried = true;
    return withNotices(site, changePlayer(table, seat, { nudgedAt: now }), toAct(table), "nudge");
  });
}
