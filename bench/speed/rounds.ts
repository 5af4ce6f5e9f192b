import type { Move, Seat } from "../../engine/game";
import { at, range } from "../../engine/lists";
import { seededRandom } from "../../engine/random";
import { play } from "../../lib/model/play/moves";
import { legalMoves, toAct, turnOf } from "../../lib/model/play/turn";
import type { TableView } from "../../lib/model/views/table-view";
import type { Store } from "../../lib/store/redis";
import { loadTable } from "../../lib/store/tables/tables";
import { CONTEXT } from "../rig/context";
import { expectOk, seatPair, type Pair } from "../rig/http";
import { anyMove } from "../rig/moves";

/** A round whose moves are worked out ahead from the stored seed, so that timing it takes no other request. */
export interface PlannedRound extends Pair {
  moves: [Seat, Move][];
  turns: string[];
}

export async function planRound(origin: string, store: Store, name: number): Promise<PlannedRound> {
  const pair = await seatPair(origin);
  const random = seededRandom(`round ${name}`);
  let { table } = await loadTable(store, pair.id);
  const turns = range(2).map((seat) => turnOf(table, seat));
  const moves: [Seat, Move][] = [];
  while (table.stage.is === "round") {
    const seat = at(toAct(table), 0);
    const move = anyMove(legalMoves(table, seat), random);
    moves.push([seat, move]);
    table = play(table, { seat, moves: [move], by: "person" }, CONTEXT);
  }
  return { ...pair, moves, turns };
}

export async function sendNext(origin: string, { id, tokens, moves, turns }: PlannedRound): Promise<void> {
  const [seat, move] = at(moves.splice(0, 1), 0);
  const body = { turn: turns[seat], moves: [move] };
  const reply = await expectOk(`${origin}/api/v1/tables/${id}/moves`, { token: tokens[seat], body });
  const view: TableView = JSON.parse(reply.body);
  turns[seat] = view.turn;
}

/** A client with at least `count` moves to make, through whole rounds from the deal on. Each call makes the next. */
export async function mover(origin: string, store: Store, count: number): Promise<() => Promise<void>> {
  const rounds: PlannedRound[] = [];
  for (let planned = 0; planned < count; planned += at(rounds, -1).moves.length) {
    rounds.push(await planRound(origin, store, rounds.length));
  }
  return () => sendNext(origin, rounds.find(({ moves }) => moves.length > 0) ?? at(rounds, -1));
}
