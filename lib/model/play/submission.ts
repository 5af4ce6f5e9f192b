import { isDeepStrictEqual } from "node:util";
import type { Move, Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import type { Context } from "../context";
import { Refusal } from "../refusal";
import { changePlayer, type Player } from "../table/players";
import { isInPlay, type Table } from "../table/table";
import { withCallAccepted } from "../talk/penalties";
import { play } from "./moves";
import { gameOf } from "./round";
import { isPenalty, toAct, turnOf } from "./turn";

/** The moves that a player has confirmed, and the turn for which they were chosen. */
export interface Submission {
  turn: string;
  moves: Move[];
}

function isRepeat({ lastSent }: Player, { turn, moves }: Submission): boolean {
  return lastSent?.turn === turn && isDeepStrictEqual(lastSent.moves, moves);
}

/** A player with no address is asked for one after her first whole turn, until she answers or a round is over. */
function nextPrompt(before: Table, after: Table, seat: Seat): Player["addressPrompt"] {
  const { addressPrompt } = at(before.players, seat);
  if (addressPrompt === "later") return toAct(after).includes(seat) ? "later" : "now";
  return before.standings.rounds > 0 ? "never" : addressPrompt;
}

/** Makes a person's moves. Sending the last accepted ones again changes nothing, so a retry is safe. */
export function submit(table: Table, seat: Seat, { turn, moves: sent }: Submission, context: Context): Table {
  const game = gameOf(table);
  const moves = sent.map((move) => game.abridge?.(table.options, move) ?? move);
  const player = at(table.players, seat);
  if (isRepeat(player, { turn, moves })) return table;
  if (turn !== turnOf(table, seat)) throw new Refusal("old-turn");
  if (player.resigned && isInPlay(table)) throw new Refusal("has-resigned");
  // This is checked before any move is tried. Otherwise the refusal of a later move could give away a card that an
  // earlier one had uncovered.
  if (!moves.slice(0, -1).every((move) => game.mayBeFollowed(move))) throw new Refusal("moves-not-together");

  const paysPenalty = moves.some((move) => isPenalty(table, move));
  const answered = paysPenalty ? withCallAccepted(table, seat, context) : table;
  const moved = play(answered, { seat, moves, by: "person" }, context);
  return changePlayer(moved, seat, {
    lastSent: { turn, moves },
    addressPrompt: nextPrompt(table, moved, seat),
  });
}
