import type { Card } from "../../cards";
import { idOf, type CardId, type RuleLookup } from "../../house-rules/computer/lookup";
import { seatOf } from "../../house-rules/computer/weighing";
import { at } from "../../lists";
import { PICKS } from "../state";
import type { View } from "../view";
import { afterPick, pickProver } from "./drafting";
import { duelOf, type Duel } from "./duel";
import { circleAfter, type Budget } from "./knowledge";
import { allBut, exitsOf, knownGroup, groupsOf, othersIn, times, type CardGroup } from "./groups";
import { isForcedWin } from "./proof";

/** A placeholder for the rival's unknown first pick. */
const HIDDEN: CardId = 52;

/** Whether the view proves a win after the seat plays these cards. With no cards, it tests the current position. */
export function winsByPlaying(
  lookup: RuleLookup,
  view: View,
  cards: readonly Card[],
  budget: Budget,
): boolean {
  const seat = seatOf(view);
  const hand = view.hand.filter((card) => !cards.includes(card)).map(idOf);
  const top = idOf(at([...view.pile, ...cards], -1));
  const circle = cards.length > 0 ? circleAfter(lookup, view.circle, top) : view.circle;
  const groups = [knownGroup(hand, seat), ...groupsOf(view)];
  return (
    hand.length === 0 || isForcedWin(lookup, seat, { groups, exits: exitsOf(view), top, circle }, budget)
  );
}

function winsFromStart(lookup: RuleLookup, view: View, groups: CardGroup[], budget: Budget): boolean {
  const known = { groups, exits: [], top: idOf(at(view.pile, 0)), circle: view.circle };
  return isForcedWin(lookup, seatOf(view), known, budget);
}

function winsDuel(lookup: RuleLookup, view: View, duel: Duel, card: Card, budget: Budget): boolean {
  const seat = seatOf(view);
  const areWinning = (hands: CardId[][]): boolean => {
    const groups = [
      knownGroup(at(hands, 0), seat),
      knownGroup(at(hands, 1).slice(1), 1 - seat),
      { cards: duel.unseen, locations: [1 - seat] },
    ];
    return winsFromStart(lookup, view, groups, budget);
  };
  const wins = pickProver(0, areWinning, budget);
  const drafting = { hands: [duel.hand, [HIDDEN, ...duel.rivalHand]], packs: [duel.pack, duel.rivalPack] };
  return wins(afterPick(drafting, 0, idOf(card)));
}

/** Each other seat takes one more card, from the pack that it holds. */
function groupsAfterLastPick(view: View): CardGroup[] {
  const { players } = view.circle;
  return groupsOf(view).map(({ cards, locations }) => ({
    cards,
    locations: locations
      .filter((location, index) => location < players || locations.indexOf(location) === index)
      .map((location) => location % players),
  }));
}

/**
 * The worst case: the seat's later picks are useless, and the others may end up with any card that it does not hold.
 */
function groupsAtWorst(view: View, hand: readonly Card[]): CardGroup[] {
  return [
    { cards: [], locations: times(PICKS - hand.length, seatOf(view)) },
    {
      cards: allBut([...view.pile, ...hand]),
      locations: othersIn(view).flatMap((seat) => times(PICKS, seat)),
    },
  ];
}

/** Whether the view proves a win once the seat has picked this card. */
export function winsByPicking(lookup: RuleLookup, view: View, card: Card, budget: Budget): boolean {
  const duel = duelOf(view);
  if (duel) return winsDuel(lookup, view, duel, card, budget);
  const hand = [...view.hand, card];
  const others = view.pick === PICKS ? groupsAfterLastPick(view) : groupsAtWorst(view, hand);
  return winsFromStart(lookup, view, [knownGroup(hand.map(idOf), seatOf(view)), ...others], budget);
}
