import { isDeepStrictEqual } from "node:util";
import type { Seat } from "../../engine/game";
import { at, range } from "../../engine/lists";
import type { Site } from "../site";
import type { Notice, Recipient, Table } from "../store/format";
import { openCalls, toAct } from "../tables/position";
import { MINUTE } from "../time";

/** How long an instance has a notice to itself. Longer than any mail server may keep it waiting. */
export const LEASE = MINUTE;

export function withNoticeSeen<R extends Recipient>(recipient: R): R {
  const { notice } = recipient;
  return notice?.status === "unsent"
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

function isNewsForAll(before: Table | null, after: Table): boolean {
  if (!before) return after.rematchOf !== null;
  const haveRulesChanged =
    before.stage.is === "interval" && !isDeepStrictEqual(before.options, after.options);
  return haveRulesChanged || after.finished.length > before.finished.length;
}

function seatsWithNews(before: Table | null, after: Table): Seat[] {
  const seats = range(after.players.length);
  if (after.stage.is === "over") return before?.stage.is === "over" ? [] : seats;
  // Whoever has left the others to play on hears only of the end.
  if (isNewsForAll(before, after)) return seats.filter((seat) => !at(after.players, seat).resigned);

  const accusedAt = (table: Table | null): Seat[] =>
    (table ? openCalls(table) : []).map(({ accused }) => accused);
  const wereToAct = before?.deals === after.deals ? toAct(before) : [];
  return [
    ...toAct(after).filter((seat) => !wereToAct.includes(seat)),
    ...accusedAt(after).filter((seat) => !accusedAt(before).includes(seat)),
  ];
}

/**
 * Gives a notice to everyone for whom this change is news, to be written with the change itself.
 * Each starts out leased to the request that posts it, and falls due for others only if that one dies.
 */
export function postNotices(site: Site, before: Table | null, after: Table): Table {
  const id = before ? before.version + 1 : after.version;
  const dueAt = site.clock.now() + site.config.mailGrace + LEASE;
  const told = seatsWithNews(before, after);

  return changeRecipients(after, (recipient, place) => {
    const isInvited = before === null && place >= after.players.length;
    if (!isInvited && !told.includes(place)) return {};
    const getsMail = site.mailer !== null && recipient.mailbox?.unsubscribed === false;
    const notice: Notice = { id, status: "unsent", dueAt: getsMail ? dueAt : null, failures: 0 };
    return { notice };
  });
}
