import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Seat } from "../../engine/game";
import { at } from "../../engine/lists";
import type { Caller } from "../identity/caller";
import { parse, Refusal } from "../refusal";
import type { Site } from "../site";
import type { Player, Table } from "../store/format";
import { actAsSeat } from "./act";
import { changePlayer } from "./players";
import { gameOf, isInPlay, toAct, turnOf } from "./position";
import { applyMove, playOn } from "./progress";
import { answerCall } from "./talk";
import type { TableView } from "./view";

export const sendingSchema = z.object({
  turn: z.string().max(100),
  moves: z.array(z.string().max(2000)).min(1).max(10),
});

export type Sending = z.infer<typeof sendingSchema>;

/** A player with no address is asked once more: after their first whole turn, until their second. */
function nextPrompt({ addressPrompt }: Player, isTurnOver: boolean): Player["addressPrompt"] {
  if (addressPrompt !== "later") return "never";
  return isTurnOver ? "now" : "later";
}

function applySending(table: Table, seat: Seat, sending: Sending, now: number): Table {
  const player = at(table.players, seat);
  if (isDeepStrictEqual(player.lastSent, sending)) return table;
  if (sending.turn !== turnOf(table, seat)) {
    throw new Refusal("stale", "The table has moved on since you chose that. Look again, then choose.");
  }
  if (player.resigned && isInPlay(table)) throw new Refusal("illegal", "You have resigned from this match.");
  // Before any move is tried: a refusal of the second would tell what the first had uncovered.
  if (!sending.moves.slice(0, -1).every((move) => gameOf(table).mayBeFollowed(move))) {
    throw new Refusal("illegal", "Those moves cannot be sent together. Send them one at a time.");
  }

  const paysPenalty = sending.moves.some((move) => move === gameOf(table).etiquette?.penalty);
  const answered = paysPenalty ? answerCall(table, seat, "accepted", now) : table;
  const moved = playOn(
    sending.moves.reduce((current, move) => applyMove(current, seat, move, now), answered),
    now,
  );
  return changePlayer(moved, seat, {
    sent: player.sent + 1,
    lastSent: sending,
    lastMovedAt: now,
    addressPrompt: nextPrompt(player, !toAct(moved).includes(seat)),
  });
}

export async function makeMoves(site: Site, id: string, caller: Caller, input: unknown): Promise<TableView> {
  const sending = parse(sendingSchema, input);
  return actAsSeat(site, id, caller, (table, seat) => applySending(table, seat, sending, site.clock.now()));
}
