import type { Game, Seat } from "../../../engine/game";
import type { RoundResult } from "../../../engine/match";
import { RECORD_FORMAT, type CutShort, type RoundRecord } from "../../../engine/record";
import { sealOf } from "../../../engine/shuffle";
import { stateOf, type FinishedRound } from "../play/round";
import type { Table } from "../table/table";

// Finished rounds have no secrets left, so anyone may see their seeds and moves.

export interface FinishedRoundView {
  number: number;
  view: unknown;
  result: RoundResult | null;
  ended: CutShort | null;
  seal: string;
  seed: string;
}

function viewCutShort({ ended }: FinishedRound): CutShort | null {
  return ended && { by: ended.by, seat: ended.seat };
}

export function viewFinishedRound(game: Game, round: FinishedRound, seat: Seat | null): FinishedRoundView {
  const { number, result, seed } = round;
  return {
    number,
    view: game.view(stateOf(game, round), seat),
    result: result && { winner: result.winner, scores: result.scores },
    ended: viewCutShort(round),
    seal: sealOf(seed),
    seed,
  };
}

export function recordOf({ game }: Table, round: FinishedRound): RoundRecord {
  const { revision, options, players, starter, seed, deck, moves } = round;
  const ended = viewCutShort(round);
  return {
    format: RECORD_FORMAT,
    game,
    revision,
    options,
    players,
    starter,
    seed,
    seal: sealOf(seed),
    ...(deck && { deck }),
    moves: moves.map(([seat, move]) => [seat, move]),
    ...(ended && { ended }),
  };
}
