import type { Move, Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import type { Interval } from "../../../engine/match";
import type { Table } from "../table/table";
import { gameOf, stateOf } from "./round";

export function intervalOf({ stage, options }: Table): Interval | null {
  return stage.is === "interval" ? { options, starter: stage.starter, choices: stage.choices } : null;
}

export function toAct(table: Table): Seat[] {
  const { stage } = table;
  if (stage.is === "interval") return [at(stage.choices, 0).seat];
  return stage.is === "round" ? gameOf(table).toAct(stateOf(gameOf(table), stage.round)) : [];
}

export function legalMoves(table: Table, seat: Seat): Move[] {
  if (!toAct(table).includes(seat)) return [];
  const game = gameOf(table);
  if (table.stage.is === "round") return game.legalMoves(stateOf(game, table.stage.round), seat);
  const interval = intervalOf(table);
  return (interval && game.match.choosing?.legalMoves(interval, table.seats)) ?? [];
}

/** Changes only when this seat sends moves or a round is dealt, so that simultaneous moves never collide. */
export function turnOf(table: Table, seat: Seat | null): string {
  return `r${table.deals}m${seat === null ? 0 : at(table.players, seat).sent}`;
}

/** Whether a move only pays for a breach of etiquette. Such a move is not a turn. */
export function isPenalty(table: Table, move: Move | undefined): boolean {
  return move !== undefined && move === gameOf(table).etiquette?.penalty;
}

export function hasMovedThisRound(table: Table, seat: Seat): boolean {
  return (
    table.stage.is === "round" &&
    table.stage.round.moves.some(([mover, move]) => mover === seat && !isPenalty(table, move))
  );
}

/** Whether the seat to act has begun a turn of several moves, and has yet to finish it. */
export function isTurnUnfinished(table: Table): boolean {
  const game = gameOf(table);
  return table.stage.is === "round" && (game.isTurnUnfinished?.(stateOf(game, table.stage.round)) ?? false);
}
