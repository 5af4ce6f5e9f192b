import { follows, type CardId, type Chart } from "../../house-rules/computer/chart";
import { at, range } from "../../lists";
import type { Random } from "../../random";
import type { View } from "../view";
import { exitsOf, lotsOf, type Place } from "./lots";

/** Gives a function that deals the lots out at random, to the cards at each place. */
export function dealerOf(chart: Chart, view: View, random: Random): () => CardId[][] {
  const exits = exitsOf(view);
  const stuckOn = (place: Place): CardId | undefined => exits.find(({ seat }) => seat === place)?.top;
  // Seats that are out take first, since few cards may fit them.
  const lots = lotsOf(view).map(({ cards, places }) => ({
    cards: [...cards],
    takers: places
      .map((place) => ({ place, top: stuckOn(place) }))
      .sort((a, b) => Number(a.top === undefined) - Number(b.top === undefined)),
  }));
  const everywhere = range(2 * view.circle.players);
  return () => {
    const dealt = everywhere.map((): CardId[] => []);
    for (const { cards, takers } of lots) {
      takers.forEach(({ place, top }, taken) => {
        const left = cards.slice(taken);
        const fitting = top === undefined ? left : left.filter((card) => !follows(chart, top, card));
        const from = fitting.length > 0 ? fitting : left;
        const card = at(from, Math.floor(random() * from.length));
        cards[cards.indexOf(card)] = at(cards, taken);
        cards[taken] = card;
        at(dealt, place).push(card);
      });
    }
    return dealt;
  };
}
