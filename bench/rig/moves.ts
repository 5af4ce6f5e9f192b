import type { Move } from "../../engine/game";
import { pickOne, type Random } from "../../engine/random";

/** Any listed move, but mostly a draw from the deck, because only those bring a round nearer its end. */
export function anyMove(legalMoves: readonly Move[], random: Random): Move {
  return legalMoves.includes("draw deck") && random() < 0.85 ? "draw deck" : pickOne(legalMoves, random);
}
