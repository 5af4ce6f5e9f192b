import type { Card } from "../../cards";
import type { Seat } from "../../game";
import { follows, idOf, type CardId, type Chart } from "../../house-rules/computer/chart";
import { FRENCH_DECK } from "../../house-rules/rule";
import { at, range, without } from "../../lists";
import { PICKS } from "../state";
import type { View } from "../view";

/** A seat's hand, or, counting on from the last seat, the pack that a seat holds. */
export type Place = number;

/**
 * Cards that a seat cannot tell apart by where they went: one to each of `places`, and any others out of play.
 * No card is in two lots, and a seat's lots are all that it knows of where the cards are.
 */
export interface Lot {
  cards: CardId[];
  places: Place[];
}

export const times = (count: number, place: Place): Place[] => range(count).map(() => place);

export function knownLot(cards: CardId[], place: Place): Lot {
  return { cards, places: times(cards.length, place) };
}

export function allBut(cards: readonly Card[]): CardId[] {
  return FRENCH_DECK.filter((card) => !cards.includes(card)).map(idOf);
}

export function passesIn({ pick }: View): number {
  return pick === null ? PICKS : pick - 1;
}

export function othersIn(view: View): Seat[] {
  return range(view.circle.players).filter((seat) => seat !== view.seat);
}

function packPlaces(view: View, holder: Seat): Place[] {
  return view.pick === null
    ? []
    : times(view.options.packSize - passesIn(view), view.circle.players + holder);
}

/** Follows each pack round the table. What it lost between two sightings went to the seats between. */
function lotsFromNotes(view: View, seenPacks: NonNullable<View["seenPacks"]>): Lot[] {
  const { players } = view.circle;
  const unseen: Lot = {
    cards: allBut([at(view.pile, 0), ...seenPacks.flatMap(({ cards }) => cards)]),
    places: [],
  };
  const lots = [unseen];
  for (const dealtTo of range(players)) {
    let lot = unseen;
    for (const pass of range(passesIn(view) + 1)) {
      const holder = (dealtTo + pass * (players - 1)) % players;
      if (holder === view.seat) {
        const { cards, picked } = at(seenPacks, pass);
        lot.cards = lot.cards.filter((card) => !cards.map(idOf).includes(card));
        lot = { cards: cards.filter((card) => card !== picked).map(idOf), places: [] };
        lots.push(lot);
      } else lot.places.push(...(pass < passesIn(view) ? [holder] : packPlaces(view, holder)));
    }
  }
  return view.events
    .flatMap((event) => (event.is === "play" ? event.cards.map((card) => ({ ...event, card })) : []))
    .reduce((left, { seat, card }) => afterLaying(left, seat, idOf(card)), lots);
}

function lotsFromMemory(view: View): Lot[] {
  const places = othersIn(view).flatMap((seat) => [
    ...times(view.pick === null ? at(view.handSizes, seat) : passesIn(view), seat),
    ...packPlaces(view, seat),
  ]);
  return [{ cards: allBut([...view.pile, ...view.hand, ...view.pack]), places }];
}

/** Where the other seats' cards and packs may be. Picks that are yet to be passed on count as not made. */
export function lotsOf(view: View): Lot[] {
  const lots = view.seenPacks ? lotsFromNotes(view, view.seenPacks) : lotsFromMemory(view);
  return lots.filter(({ places }) => places.length > 0);
}

export function afterLaying(lots: readonly Lot[], seat: Seat, card: CardId): Lot[] {
  return lots.map((lot) =>
    lot.cards.includes(card) ? { cards: without(lot.cards, card), places: without(lot.places, seat) } : lot,
  );
}

/** A seat that is out, and the card that it could not follow. */
export interface Exit {
  seat: Seat;
  top: CardId;
}

export function exitsOf({ events }: View): Exit[] {
  return events.flatMap((event) => (event.is === "out" ? [{ seat: event.seat, top: idOf(event.top) }] : []));
}

/** Whether the lot can be shared out so that no seat that is out could have played (Hall's condition). */
export function squaresWith(chart: Chart, { cards, places }: Lot, exits: readonly Exit[]): boolean {
  for (let group = 1; group < 1 << exits.length; group++) {
    const stuck = exits.filter((_, index) => group & (1 << index));
    const wanted = places.filter((place) => stuck.some(({ seat }) => seat === place));
    const fitting = cards.filter((card) => stuck.some(({ top }) => !follows(chart, top, card)));
    if (fitting.length < wanted.length) return false;
  }
  return true;
}
