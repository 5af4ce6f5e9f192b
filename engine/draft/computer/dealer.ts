import { follows, type CardId, type RuleLookup } from "../../house-rules/computer/lookup";
import { at, range } from "../../lists";
import type { Random } from "../../random";
import type { View } from "../view";
import { exitsOf, groupsOf, type Location } from "./groups";

/**
 * Returns a function that deals each group's cards to its locations at random. That returns the cards at each
 * location.
 */
export function dealerOf(lookup: RuleLookup, view: View, random: Random): () => CardId[][] {
  const exits = exitsOf(view);
  const stuckOn = (location: Location): CardId | undefined =>
    exits.find(({ seat }) => seat === location)?.top;
  // Deal first to the seats that are out. They can hold only cards that could not follow, and there may be few of
  // those.
  const groups = groupsOf(view).map(({ cards, locations }) => ({
    cards: [...cards],
    takers: locations
      .map((location) => ({ location, top: stuckOn(location) }))
      .sort((a, b) => Number(a.top === undefined) - Number(b.top === undefined)),
  }));
  const everywhere = range(2 * view.circle.players);
  return () => {
    const dealt = everywhere.map((): CardId[] => []);
    for (const { cards, takers } of groups) {
      takers.forEach(({ location, top }, taken) => {
        const left = cards.slice(taken);
        const fitting = top === undefined ? left : left.filter((card) => !follows(lookup, top, card));
        const from = fitting.length > 0 ? fitting : left;
        const card = at(from, Math.floor(random() * from.length));
        cards[cards.indexOf(card)] = at(cards, taken);
        cards[taken] = card;
        at(dealt, location).push(card);
      });
    }
    return dealt;
  };
}
