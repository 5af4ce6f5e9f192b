import type { Move, Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import type { Context } from "../context";
import { play } from "../play/moves";
import { gameOf, stateOf } from "../play/round";
import { Refusal } from "../refusal";
import { changePlayer } from "../table/players";
import type { Table } from "../table/table";
import { MINUTE } from "../time";
import { withBreach } from "./penalties";
import { withRemark } from "./remarks";

const REMARKS_PER_MINUTE = 10;

/** Lets a seat send a message or make a call: once for each request, and only so often. */
export function speak(table: Table, seat: Seat, request: string, say: () => Table, { now }: Context): Table {
  const { spoke } = at(table.players, seat);
  if (spoke.some((earlier) => earlier.request === request)) return table;
  // A remark names its speaker by seat, and seats can still shift in the lobby.
  if (table.deals === 0) throw new Refusal("talk-before-deal");

  const wait = (spoke.at(-REMARKS_PER_MINUTE)?.at ?? -Infinity) + MINUTE - now;
  if (wait > 0) throw new Refusal("too-many-remarks", { wait });
  return changePlayer(say(), seat, { spoke: [...spoke, { request, at: now }].slice(-REMARKS_PER_MINUTE) });
}

/** The move that this message costs its sender, if it breaks the game's etiquette and the penalty can be paid. */
function penaltyFor(table: Table, seat: Seat, text: string): Move | null {
  const game = gameOf(table);
  // The hand of someone who has resigned is the stand-in's, and is not punished for their words.
  if (table.stage.is !== "round" || at(table.players, seat).resigned) return null;
  if (!game.etiquette?.isBreach(table.options, text)) return null;
  const { penalty } = game.etiquette;
  return game.play(stateOf(game, table.stage.round), seat, penalty).ok ? penalty : null;
}

export function withMessage(table: Table, seat: Seat, text: string, context: Context): Table {
  const penalty = penaltyFor(table, seat, text);
  const paid = penalty
    ? play(withBreach(table, "message"), { seat, moves: [penalty], by: "force" }, context)
    : table;
  return withRemark(paid, { is: "message", seat, text, penalized: penalty !== null }, context);
}
