import type { Seat } from "../../../engine/game";
import type { Caller } from "../seats/caller";
import { recentSeatRequests } from "../seats/recovery";
import { followedSavedSeat, seatTakenWith } from "../seats/saved-seats";
import { isFirstHolder } from "../seats/takeover";
import { isTiedBy } from "../seats/ties";
import type { Table } from "../table/table";

/** What one browser is told about getting into seats. */
export interface RecoveryView {
  /** Requests for a seat. A player sees those that they may answer, and a spectator their own. */
  claims: { seat: Seat; code: string }[];
  /** The seat that this spectator asked for and was refused. */
  refused: Seat | null;
  /** Set if another browser was let into a seat that this one held. */
  takeover: { seat: Seat; by: Seat | null } | null;
  /** Whether this browser was itself let in, and the seat's first holder has yet to answer. */
  wasLetIn: boolean;
  /** For a spectator who came by a personal link: whose it is, and whether her seat is taken already. */
  personalLink: { name: string; isTaken: boolean } | null;
}

function viewPersonalLink(table: Table, caller: Caller): RecoveryView["personalLink"] {
  const taken = table.players[seatTakenWith(table, caller) ?? -1];
  const name = (taken ?? followedSavedSeat(table, caller))?.name;
  return name === undefined ? null : { name, isTaken: taken !== undefined };
}

export function viewRecovery(table: Table, seat: Seat | null, caller: Caller, now: number): RecoveryView {
  const requests = recentSeatRequests(table, now).filter((request) =>
    seat === null ? isTiedBy([request.tie], caller) : request.seat !== seat && !request.isRefused,
  );
  const player = table.players[seat ?? -1];
  const isFirst = player !== undefined && isFirstHolder(player, caller);
  return {
    claims: requests.flatMap(({ seat, code, isRefused }) => (isRefused ? [] : [{ seat, code }])),
    refused: requests.find(({ isRefused }) => isRefused)?.seat ?? null,
    takeover: seat !== null && isFirst ? { seat, by: player.takeover?.by ?? null } : null,
    wasLetIn: Boolean(player?.takeover) && !isFirst,
    personalLink: seat === null ? viewPersonalLink(table, caller) : null,
  };
}
