import { DECK_SIZE, idOf, type CardId } from "../../house-rules/computer/lookup";
import { range } from "../../lists";
import { mixed, pickOne, type Random } from "../../random";
import type { View } from "../view";
import type { Clue } from "./clues";
import type { Layout } from "./playout";

const BLIND_TRIES = 4;

/** Returns a function that deals the hidden cards at random. Clues with the fewest possible cards are filled first. */
export function dealerOf(view: View, clues: readonly Clue[], random: Random): () => Layout {
  const [hand, pile] = [view.hand.map(idOf), view.pile.map(idOf)];
  const hidden = range(DECK_SIZE).filter((card) => !hand.includes(card) && !pile.includes(card));
  const wanted = clues
    .map(({ seat, mayBe }) => ({ seat, mayBe: mayBe.filter((card) => hidden.includes(card)) }))
    .sort((a, b) => a.mayBe.length - b.mayBe.length);
  const { mover, direction } = view.circle;
  const dealt = new Uint8Array(DECK_SIZE);
  const isFree = (card: CardId): boolean => dealt[card] === 0;

  function freeCard(mayBe: readonly CardId[]): CardId {
    for (let tries = 0; tries < BLIND_TRIES; tries++) {
      const card = pickOne(mayBe, random);
      if (isFree(card)) return card;
    }
    // Other clues may have taken every card that fits this one.
    const free = mayBe.filter(isFree);
    return pickOne(free.length > 0 ? free : hidden.filter(isFree), random);
  }

  return () => {
    dealt.fill(0);
    const hands = view.handSizes.map((_, seat) => (seat === view.seat ? hand : []));
    for (const { seat, mayBe } of wanted) {
      const card = freeCard(mayBe);
      dealt[card] = 1;
      hands[seat]?.push(card);
    }
    return { hands, stock: mixed(hidden.filter(isFree), random), pile, mover, direction, turns: view.turns };
  };
}
