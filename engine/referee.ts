import type { Game, Move, Seat } from "./game";
import { at } from "./lists";

/** The part of a game that a browser needs to replay a round. It has no schemas, which would double the script. */
export type Referee<Options, State, View> = Pick<
  Game<Options, State, View>,
  "deal" | "play" | "view" | "outcome"
>;

/** The deal, and the state after each move of a round that is known to be legal. */
export function statesOf<State>(
  { play }: Pick<Game<never, State>, "play">,
  deal: State,
  moves: readonly (readonly [Seat, Move])[],
): State[] {
  const states = [deal];
  for (const [seat, move] of moves) {
    const ruling = play(at(states, -1), seat, move);
    if (!ruling.ok) throw new Error(ruling.error);
    states.push(ruling.value);
  }
  return states;
}
