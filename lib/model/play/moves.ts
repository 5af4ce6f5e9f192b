import type { Move, Seat } from "../../../engine/game";
import { at } from "../../../engine/lists";
import { openingStandings } from "../../../engine/match";
import type { Ruling } from "../../../engine/ruling";
import type { Context } from "../context";
import { Refusal } from "../refusal";
import { changePlayer } from "../table/players";
import type { Table } from "../table/table";
import { computersMove } from "./computer";
import { deal, withInterval, withRound } from "./match";
import { gameOf, stateOf, withMove } from "./round";
import { intervalOf, legalMoves, toAct } from "./turn";

/** One seat's moves, to be made together or not at all. */
export interface SeatMoves {
  seat: Seat;
  moves: readonly Move[];
  /**
   * Who chose them. A stand-in plays for a seat that has resigned. "force" is for a move that leaves no choice,
   * such as a penalty.
   */
  by: "person" | "computer" | "stand-in" | "force";
}

function accepted<T>(ruling: Ruling<T>): T {
  if (!ruling.ok) throw new Refusal("against-the-rules", { ruling });
  return ruling.value;
}

/** One move in a round or between two, and the deal or the end that it brings. */
function afterMove(table: Table, seat: Seat, move: Move, context: Context): Table {
  const game = gameOf(table);
  if (table.stage.is === "round")
    return withRound(table, accepted(withMove(game, table.stage.round, seat, move, context.now)), context);

  const interval = intervalOf(table);
  const { choosing } = game.match;
  if (!interval || !choosing) throw new Refusal(table.stage.is === "open" ? "table-not-full" : "match-over");
  if (!toAct(table).includes(seat)) throw new Refusal("not-your-turn");
  return withInterval(table, accepted(choosing.choose(interval, move, table.seats)), context);
}

/** A move that nobody needs to be asked for: a forced one, or a stand-in's. */
function automaticMove(table: Table, context: Context): SeatMoves | null {
  const game = gameOf(table);
  const round = table.stage.is === "round" ? table.stage.round : null;
  const forced = round && game.forcedMove?.(stateOf(game, round));
  if (forced) return { seat: forced[0], moves: [forced[1]], by: "force" };

  const seat = toAct(table).find((seat) => at(table.players, seat).resigned);
  if (seat === undefined) return null;
  // A stand-in moves while a player waits for an answer, so it plays at a quick level. Between rounds it takes
  // the first choice, which changes nothing.
  const move = round ? computersMove(table, seat, "casual", context) : at(legalMoves(table, seat), 0);
  return { seat, moves: [move], by: "stand-in" };
}

/** The one way in which any move is made. It then makes the automatic moves that follow. */
export function play(table: Table, first: SeatMoves, context: Context): Table {
  let current = table;
  for (let next: SeatMoves | null = first; next; next = automaticMove(current, context)) {
    const { seat, moves, by } = next;
    for (const move of moves) current = afterMove(current, seat, move, context);
    // Only a seat's own moves raise `sent`. It is part of `turn`, so counting an automatic move would make the move
    // that the player is choosing stale.
    if (by === "person" || by === "computer") {
      const sent = at(current.players, seat).sent + 1;
      current = changePlayer(current, seat, { sent, lastMovedAt: context.now });
    }
  }
  return current;
}

/** Makes any automatic moves that are due after a change other than a move. */
export function playOn(table: Table, context: Context): Table {
  const next = automaticMove(table, context);
  return next ? play(table, next, context) : table;
}

export function startMatch(table: Table, context: Context): Table {
  const joiner = table.players.findIndex(({ computer }, seat) => seat > 0 && !computer);
  // If only computers have joined, the creator starts.
  const chosen = table.doesJoinerStart ? Math.max(joiner, 0) : table.firstStarter;
  const firstStarter = chosen ?? context.randomBelow(table.seats);
  // The creator may have started with fewer players than there were seats.
  const { wins, points } = openingStandings(table.seats);
  const started = {
    ...table,
    firstStarter,
    invitations: [],
    savedSeats: [],
    standings: { ...table.standings, wins, points },
  };
  return playOn(deal(started, firstStarter, context), context);
}
