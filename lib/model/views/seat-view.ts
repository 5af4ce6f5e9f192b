import type { Move, Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import { mayNudge } from "../clock/late-players";
import type { Context } from "../context";
import { isPending } from "../notices/notice";
import type { Mailbox, Recipient } from "../notices/recipients";
import { mayEndMatch } from "../play/leaving";
import { gameOf } from "../play/round";
import type { Caller } from "../seats/caller";
import { openSeatRequests, takeoverFrom } from "../seats/recovery";
import { isTiedBy } from "../seats/ties";
import type { Table } from "../table/table";
import { honorRules, openCalls, type Call } from "../talk/calls";
import type { Remark } from "../talk/remarks";

// The parts of a table's view that are about people, not cards.

export const DELIVERY_STATUSES = [
  "watching",
  "seen",
  "mailed",
  "pushed",
  "digest",
  "mail-coming",
  "mail-delayed",
  "no-mail",
] as const;

/** How someone learns their latest news. */
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

export interface RemarkView extends Remark {
  /** The API has always sent this. It has nothing to do with the stored format. */
  format: 1;
}

export interface TalkView {
  /** The number of the last remark. */
  count: number;
  /** The last few by others, since this seat moved. */
  recent: RemarkView[];
  calls: Call[];
  honorRules: string[];
  /** The move that accepts a call. */
  penalty: Move | null;
}

export interface OwnSeatView {
  mail: Pick<Mailbox, "address" | "confirmed" | "unsubscribed" | "trouble" | "failure"> | null;
  /** There is news that no page of this player's has shown. */
  hasUnseenNews: boolean;
  hasMoved: boolean;
  /** How many times this seat has sent moves. */
  movesSent: number;
  note: string;
  mayNudge: boolean;
  askForAddress: boolean;
  mayEndMatch: boolean;
  talk: TalkView;
  /** What became of the invitations that the creator asked for. */
  invitations: DeliveryStatus[];
}

export interface RecoveryView {
  /** Requests for a seat. A player sees those that they may answer, and a spectator their own. */
  claims: { seat: Seat; code: string }[];
  /** Set if another browser was let into a seat that this one held. */
  takeover: { seat: Seat; by: Seat } | null;
}

export function deliveryStatus({ mailbox, notice }: Recipient, { mailIsOn }: Context): DeliveryStatus {
  if (notice && notice.status !== "unsent") return notice.status;
  if (notice?.wasPushed) return "pushed";
  if (!mailIsOn || !mailbox || mailbox.unsubscribed || notice?.dueAt === null) return "no-mail";
  return mailbox.trouble ? "mail-delayed" : "mail-coming";
}

export function viewRemark({ number, is, seat, text, about, penalized, at }: Remark): RemarkView {
  return { format: 1, number, is, seat, text, about, penalized, at };
}

function viewTalk(table: Table, seat: Seat): TalkView {
  const { latest } = table.talk;
  const lastMovedAt = at(table.players, seat).lastMovedAt ?? 0;
  return {
    count: latest.at(-1)?.number ?? 0,
    recent: latest.filter((remark) => remark.seat !== seat && remark.at >= lastMovedAt).map(viewRemark),
    calls: openCalls(table).map(({ round, by, accused, rule }) => ({ round, by, accused, rule })),
    honorRules: honorRules(table),
    penalty: gameOf(table).etiquette?.penalty ?? null,
  };
}

export function viewOwnSeat(table: Table, seat: Seat, context: Context): OwnSeatView {
  const { mailbox, notice, addressPrompt, sent, note } = at(table.players, seat);
  const invited = seat === 0 ? table.invitations.filter(({ notice }) => notice?.reason !== "removed") : [];
  return {
    mail: mailbox && {
      address: mailbox.address,
      confirmed: mailbox.confirmed,
      unsubscribed: mailbox.unsubscribed,
      trouble: mailbox.trouble,
      failure: mailbox.trouble === "failing" ? mailbox.failure : null,
    },
    hasUnseenNews: notice !== null && isPending(notice),
    hasMoved: sent > 0,
    movesSent: sent,
    note,
    mayNudge: mayNudge(table, seat, context.now),
    askForAddress: addressPrompt === "now" && table.players.filter(({ computer }) => !computer).length > 1,
    mayEndMatch: mayEndMatch(table, seat),
    talk: viewTalk(table, seat),
    invitations: invited.map((recipient) => deliveryStatus(recipient, context)),
  };
}

export function viewRecovery(table: Table, seat: Seat | null, caller: Caller, now: number): RecoveryView {
  const requests = openSeatRequests(table, now).filter((request) =>
    seat === null ? isTiedBy([request.tie], caller) : request.seat !== seat,
  );
  const taken = takeoverFrom(table, caller);
  return {
    claims: requests.map((request) => ({ seat: request.seat, code: request.code })),
    takeover: taken && { seat: taken.seat, by: taken.takeover.by },
  };
}
