import type { Card } from "../../cards";
import { idOf, type CardId, type Chart } from "../../house-rules/computer/chart";
import { seatOf } from "../../house-rules/computer/weighing";
import { at } from "../../lists";
import { PICKS } from "../state";
import type { View } from "../view";
import { afterPick, pickProver } from "./drafting";
import { duelOf, type Duel } from "./duel";
import { circleAfter, type Budget } from "./knowledge";
import { allBut, exitsOf, knownLot, lotsOf, othersIn, times, type Lot } from "./lots";
import { isForcedWin } from "./proof";

/** Stands for the rival's first pick. */
const HIDDEN: CardId = 52;

/** Whether the view proves a win once the seat has played these cards, or with none, as it stands. */
export function winsByPlaying(chart: Chart, view: View, cards: readonly Card[], budget: Budget): boolean {
  const seat = seatOf(view);
  const hand = view.hand.filter((card) => !cards.includes(card)).map(idOf);
  const top = idOf(at([...view.pile, ...cards], -1));
  const circle = cards.length > 0 ? circleAfter(chart, view.circle, top) : view.circle;
  const lots = [knownLot(hand, seat), ...lotsOf(view)];
  return hand.length === 0 || isForcedWin(chart, seat, { lots, exits: exitsOf(view), top, circle }, budget);
}

function winsFromStart(chart: Chart, view: View, lots: Lot[], budget: Budget): boolean {
  const known = { lots, exits: [], top: idOf(at(view.pile, 0)), circle: view.circle };
  return isForcedWin(chart, seatOf(view), known, budget);
}

function winsDuel(chart: Chart, view: View, duel: Duel, card: Card, budget: Budget): boolean {
  const seat = seatOf(view);
  const areWinning = (hands: CardId[][]): boolean => {
    const lots = [
      knownLot(at(hands, 0), seat),
      knownLot(at(hands, 1).slice(1), 1 - seat),
      { cards: duel.unseen, places: [1 - seat] },
    ];
    return winsFromStart(chart, view, lots, budget);
  };
  const wins = pickProver(0, areWinning, budget);
  const drafting = { hands: [duel.hand, [HIDDEN, ...duel.rivalHand]], packs: [duel.pack, duel.rivalPack] };
  return wins(afterPick(drafting, 0, idOf(card)));
}

/** Each other seat takes one more card, from the pack that it holds. */
function lotsAfterLastPick(view: View): Lot[] {
  const { players } = view.circle;
  return lotsOf(view).map(({ cards, places }) => ({
    cards,
    places: places
      .filter((place, index) => place < players || places.indexOf(place) === index)
      .map((place) => place % players),
  }));
}

/** The seat's later picks are of no use, and the others may come to hold any card that it does not. */
function lotsAtWorst(view: View, hand: readonly Card[]): Lot[] {
  return [
    { cards: [], places: times(PICKS - hand.length, seatOf(view)) },
    { cards: allBut([...view.pile, ...hand]), places: othersIn(view).flatMap((seat) => times(PICKS, seat)) },
  ];
}

/** Whether the view proves a win once the seat has picked this card. */
export function winsByPicking(chart: Chart, view: View, card: Card, budget: Budget): boolean {
  const duel = duelOf(view);
  if (duel) return winsDuel(chart, view, duel, card, budget);
  const hand = [...view.hand, card];
  const others = view.pick === PICKS ? lotsAfterLastPick(view) : lotsAtWorst(view, hand);
  return winsFromStart(chart, view, [knownLot(hand.map(idOf), seatOf(view)), ...others], budget);
}
