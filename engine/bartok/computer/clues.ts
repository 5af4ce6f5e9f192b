import type { Seat } from "../../game";
import { DECK_SIZE, follows, idOf, type CardId, type RuleLookup } from "../../house-rules/computer/lookup";
import { at, range } from "../../lists";
import { HAND_SIZE } from "../state";
import type { View } from "../view";

/** A card in someone's hand, and which cards it may be. */
export interface Clue {
  seat: Seat;
  mayBe: readonly CardId[];
}

const DECK: readonly CardId[] = range(DECK_SIZE);

/**
 * Works out what the events reveal about the other hands. A draw shows that no card held could follow, and a foul
 * shows its cards. A card held during a reshuffle cannot be one of those that were shuffled.
 */
export function cluesIn(lookup: RuleLookup, view: View): Clue[] {
  const { players } = view.circle;
  const clues: Clue[] = range(players * HAND_SIZE).map((index) => ({ seat: index % players, mayBe: DECK }));
  let stockSize = DECK_SIZE - clues.length - 1;
  // After a reshuffle, the view no longer shows which card was turned up.
  const laid = view.events.flatMap((event) => (event.is === "play" ? event.cards : []));
  let pile = [view.pile.length > laid.length ? idOf(at(view.pile, 0)) : null];

  function take(seat: Seat, count: number): void {
    for (let taken = 0; taken < count; taken++) {
      if (stockSize === 0) {
        const shuffled = new Set(pile);
        for (const clue of clues) clue.mayBe = clue.mayBe.filter((card) => !shuffled.has(card));
        [stockSize, pile] = [pile.length - 1, pile.slice(-1)];
      }
      stockSize--;
      clues.push({ seat, mayBe: DECK });
    }
  }

  /** Removes the narrowest clue that fits the card, so that the remaining clues never imply more than is known. */
  function takeClueTo(seat: Seat, card: CardId): void {
    const fitting = clues.filter((clue) => clue.seat === seat && clue.mayBe.includes(card));
    const narrowest = fitting.reduce((best, clue) => (clue.mayBe.length < best.mayBe.length ? clue : best));
    clues.splice(clues.indexOf(narrowest), 1);
  }

  for (const event of view.events) {
    const { seat } = event;
    const top = pile.at(-1) ?? null;
    if (event.is === "draw" && !event.couldPlay && top !== null) {
      for (const clue of clues)
        if (clue.seat === seat) clue.mayBe = clue.mayBe.filter((card) => !follows(lookup, top, card));
    }
    for (const card of "cards" in event ? event.cards.map(idOf) : []) {
      takeClueTo(seat, card);
      if (event.is === "play") pile.push(card);
      else clues.push({ seat, mayBe: [card] });
    }
    take(seat, event.took);
    if (event.is === "play" && event.dealt) take(event.dealt.seat, event.dealt.cards);
  }
  return clues.filter(({ seat }) => seat !== view.seat);
}

/** Clues that reveal nothing, for a level that ignores what the others do. */
export function noClues({ handSizes, seat: viewer }: View): Clue[] {
  return handSizes.flatMap((size, seat) =>
    seat === viewer ? [] : range(size).map(() => ({ seat, mayBe: DECK })),
  );
}
