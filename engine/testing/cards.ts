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
export function stacked(orderedDeck, top) {
  return [...cards(top), ...cards(top).reduce(without, orderedDeck)];
}

/** The next state, for a move that the test takes to be legal. */
export function accepted(ruling) {
  if (!ruling.ok) throw new Error(`Refused: ${ruling.error}`);
  return ruling.value;
}
