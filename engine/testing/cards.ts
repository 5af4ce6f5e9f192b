import { isCard } from "../cards";
import { without } from "../lists";

/** cards("XR 2R 10R") */
export function cards(text) {
  return text
    .split(/\s+/)
    .filter(Boolean)
    .map((card) => {
      if (!isCard(card)) throw new Error(`Not a card: ${card}`);
      return card;
    });
}

/** A whole deck with the given cards on top. */
function stacked(orderedDeck, top) {
  return [...cards(top), ...cards(top).reduce(without, orderedDeck)];
}

/** The next state, for a move that the test takes to be legal. */
export function accepted(ruling) {
  if (!ruling.ok) throw new Error(`Refused: ${ruling.error}`);
  return ruling.value;
}

/** The state after moves written as "play 5H, draw", each by the first seat that is to act. */
export function playedOn(game, state, moves) {
  const next = (state, move) => accepted(game.play(state, game.toAct(state)[0], move));
  return moves.split(", ").filter(Boolean).reduce(next, state);
}

/** A deal from a deck with these cards on top. */
export function dealt(game, asked, top, players = 2) {
  const options = game.options.parse(asked);
  return game.deal({
    options,
    players,
    starter: 0,
    deck: stacked(game.orderedDeck(options), top),
    seed: "seed",
  });
}
