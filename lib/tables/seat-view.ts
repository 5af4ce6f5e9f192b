import type { Move, Seat } from "../../engine/game";
import { at } from "../../engine/lists";
import type { Config } from "../config";
import { isTiedBy, type Caller } from "../identity/caller";
import { isPending } from "../notify/notices";
import type { Call, Mailbox, Recipient, Remark, Table } from "../store/format";
import { gameOf, honorRules, mayEndMatch, mayNudge, openCalls, openClaims } from "./position";

// The parts of a table's view that are about people, not cards.

/** How someone learns their latest news. */
export type Reach =
  "watching" | "seen" | "mailed" | "pushed" | "digest" | "mail-coming" | "mail-delayed" | "no-mail";

export interface TalkView {
  /** The number of the last remark. */
  count: number;
  /** The last few by others, since this seat moved. */
  recent: Remark[];
  calls: Call[];
  honorRules: string[];
  /** The move that accepts a call. */
  penalty: Move | null;
}

export interface OwnSeatView {
  mail: Pick<Mailbox, "address" | "confirmed" | "unsubscribed" | "trouble"> | null;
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
  invitations: Reach[];
}

export interface RecoveryView {
  /** For a seat, those that it may answer. For a spectator, its own. */
  claims: { seat: Seat; code: string }[];
  /** That another browser was let into a seat which this one held. */
  takeover: { seat: Seat; by: Seat } | null;
}

export function reachOf(config: Config, { mailbox, notice }: Recipient, isListening: boolean): Reach {
  if (isListening) return "watching";
  if (notice && notice.status !== "unsent") return notice.status;
  if (!config.mail || !mailbox || mailbox.unsubscribed || notice?.dueAt === null) return "no-mail";
  return mailbox.trouble ? "mail-delayed" : "mail-coming";
}

export function viewOwnSeat(config: Config, table: Table, seat: Seat, now: number): OwnSeatView {
  const { latest } = table.talk;
  const { mailbox, notice, addressPrompt, lastMovedAt, sent, note } = at(table.players, seat);
  return {
    mail: mailbox && {
      address: mailbox.address,
      confirmed: mailbox.confirmed,
      unsubscribed: mailbox.unsubscribed,
      trouble: mailbox.trouble,
    },
    hasUnseenNews: notice !== null && isPending(notice),
    hasMoved: sent > 0,
    movesSent: sent,
    note,
    mayNudge: mayNudge(table, seat, now),
    askForAddress: addressPrompt === "now" && table.players.filter(({ computer }) => !computer).length > 1,
    mayEndMatch: mayEndMatch(table, seat),
    talk: {
      count: latest.at(-1)?.number ?? 0,
      recent: latest.filter((remark) => remark.seat !== seat && remark.at >= (lastMovedAt ?? 0)),
      calls: openCalls(table),
      honorRules: honorRules(table),
      penalty: gameOf(table).etiquette?.penalty ?? null,
    },
    invitations:
      seat === 0
        ? table.invitations
            .filter(({ notice }) => notice?.reason !== "removed")
            .map((invited) => reachOf(config, invited, false))
        : [],
  };
}

export function viewRecovery(table: Table, seat: Seat | null, caller: Caller, now: number): RecoveryView {
  const claims = openClaims(table, now).filter((claim) =>
    seat === null ? isTiedBy([claim.tie], caller) : claim.seat !== seat,
  );
  const [takeover = null] = table.players.flatMap(({ takeover }, taken) =>
    takeover && isTiedBy(takeover.ties, caller) ? [{ seat: taken, by: takeover.by }] : [],
  );
  return { claims: claims.map((claim) => ({ seat: claim.seat, code: claim.code })), takeover };
}
