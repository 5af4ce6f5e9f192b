import { pickOne, seededRandom } from "../../../random";
import { shuffle } from "../../../shuffle";
import { accepted } from "../../../testing/cards";
import { lostCities as game } from "../../game";
import { legalMoves } from "../../steps";
import { computer } from "../index";

export const level = (name) => (view, random) => computer.move(view, name, random);

export const atRandom = (view, random) => pickOne(legalMoves(view.board, view.hand), random);

/** Discards and takes from a pile whenever it may. */
export function dawdler(view, random) {
  const moves = legalMoves(view.board, view.hand);
  const idle = moves.filter((move) => move !== "draw deck" && !move.startsWith("play"));
  return pickOne(idle.length > 0 ? idle : moves, random);
}

/** A whole round between two players, each a function of its view. The referee must accept every move. */
export function playedRound(asked, players, seed, starter = 0) {
  const options = game.options.parse(asked);
  const deck = shuffle(game.orderedDeck(options), seed, 0);
  const random = seededRandom(seed);
  const states = [game.deal({ options, players: 2, starter, deck, seed })];
  const moves = [];
  while (!game.outcome(states.at(-1))) {
    const [seat] = game.toAct(states.at(-1));
    const move = players[seat](game.view(states.at(-1), seat), random);
    states.push(accepted(game.play(states.at(-1), seat, move)));
    moves.push([seat, move]);
  }
  return { deal: states[0], players: 2, states, moves };
}
