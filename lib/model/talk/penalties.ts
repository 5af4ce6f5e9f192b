import type { Breach, Seat } from "../../../engine/game";
import type { Context } from "../context";
import { play } from "../play/moves";
import { gameOf } from "../play/round";
import { Refusal } from "../refusal";
import type { Table } from "../table/table";
import { answerCall, openCalls } from "./calls";

/** Records what the round's next move, which is a penalty, pays for. */
export function withBreach(table: Table, breach: Breach): Table {
  const { stage } = table;
  if (stage.is !== "round") return table;
  const penalties = { ...stage.round.penalties, [stage.round.moves.length]: breach };
  return { ...table, stage: { ...stage, round: { ...stage.round, penalties } } };
}

/** Closes the call against this seat, if there is one, because the seat is about to pay for it. */
export function withCallAccepted(table: Table, seat: Seat, context: Context): Table {
  const answered = answerCall(table, seat, "accepted", context);
  return answered === table ? table : withBreach(answered, "rule");
}

/** Pays for the call that a page shows. It may have been answered on another device since, or its round be over. */
export function withCallPaid(table: Table, seat: Seat, rule: string, context: Context): Table {
  const penalty = gameOf(table).etiquette?.penalty;
  if (!penalty || !openCalls(table).some((call) => call.accused === seat && call.rule === rule))
    throw new Refusal("call-closed");
  return play(withCallAccepted(table, seat, context), { seat, moves: [penalty], by: "force" }, context);
}
