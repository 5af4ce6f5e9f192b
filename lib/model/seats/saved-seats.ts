import type { Seat } from "../../../engine/game";
import type { Context } from "../context";
import { Refusal } from "../refusal";
import type { Table } from "../table/table";
import { seatOf } from "./access";
import { hasLink, type Caller } from "./caller";
import { withBrowserLetIn } from "./takeover";
import { tieFor } from "./ties";

/** A seat that the creator keeps for a named friend. Her personal link takes it, and later lets other browsers in. */
export interface SavedSeat {
  name: string;
  link: string;
}

/** How many seats anyone with the table's address can still take. */
export function freeSeats({ seats, players, savedSeats, stage }: Table): number {
  return stage.is === "open" ? seats - players.length - savedSeats.length : 0;
}

export function withSavedSeat(table: Table, saved: SavedSeat): Table {
  if (freeSeats(table) < 1) throw new Refusal("seats-are-saved");
  return { ...table, savedSeats: [...table.savedSeats, saved] };
}

/** The saved seat, not yet taken, whose personal link the caller came by. */
export function followedSavedSeat({ savedSeats }: Table, caller: Caller): SavedSeat | undefined {
  return savedSeats.find(({ link }) => hasLink(caller, link));
}

/** The seat that was taken with the caller's personal link. The link alone does not open it. */
export function seatTakenWith({ players }: Table, caller: Caller): Seat | null {
  const seat = players.findIndex(({ personalLink }) => hasLink(caller, personalLink));
  return seat < 0 ? null : seat;
}

/** The creator knows the personal link too, so this counts as the creator letting a browser in. */
export function withPersonalLinkUsed(table: Table, caller: Caller, context: Context): Table {
  if (seatOf(table, caller) !== null) return table;
  const [seat, tie] = [seatTakenWith(table, caller), tieFor(table, caller)];
  if (seat === null) throw new Refusal("links-replaced");
  if (!tie) throw new Refusal("no-cookies-for-seat");
  return withBrowserLetIn(table, seat, tie, 0, context);
}
