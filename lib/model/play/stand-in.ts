import type { Seat } from "../../../engine/game";

// Pages import this file, so it must bring no other part of the model with it.

/** The round in which a stand-in took a seat over, and how many of its moves had been made by then. */
export interface StandIn {
  round: number;
  move: number;
}

/** Whether a stand-in had the seat for the move at this index or, by default, at the round's end. */
export function isStandIn(
  { standIn }: { standIn: StandIn | null },
  round: number,
  move: number = Infinity,
): boolean {
  return standIn !== null && (round > standIn.round || (round === standIn.round && move >= standIn.move));
}

export function standInsOf(players: readonly { standIn: StandIn | null }[], round: number): Seat[] {
  return players.flatMap((player, seat) => (isStandIn(player, round) ? [seat] : []));
}
