import type { Card } from "../../cards";
import type { Seat } from "../../game";
import { follows, idOf, type CardId, type RuleLookup } from "../../house-rules/computer/lookup";
import { FRENCH_DECK } from "../../house-rules/rule";
import { at, range, without } from "../../lists";
import { PICKS } from "../state";
import type { View } from "../view";

/** Where a card is. A seat's number means its hand, and that number plus the number of players means its pack. */
export type Location = number;

/**
 * Cards whose whereabouts a seat knows only as a group: one of them is at each entry of `locations`, and any others
 * are out of play. No card is in two groups. Together the groups are all that the seat knows of where cards are.
 */
export interface CardGroup {
  cards: CardId[];
  locations: Location[];
}

export const times = (count: number, location: Location): Location[] => range(count).map(() => location);

export function knownGroup(cards: CardId[], location: Location): CardGroup {
  return { cards, locations: times(cards.length, location) };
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

function packLocations(view: View, holder: Seat): Location[] {
  return view.pick === null
    ? []
    : times(view.options.packSize - passesIn(view), view.circle.players + holder);
}

/**
 * Follows each pack round the table. Cards that left it between two sightings went to the seats that held it
 * meanwhile.
 */
function groupsFromNotes(view: View, seenPacks: NonNullable<View["seenPacks"]>): CardGroup[] {
  const { players } = view.circle;
  const unseen: CardGroup = {
    cards: allBut([at(view.pile, 0), ...seenPacks.flatMap(({ cards }) => cards)]),
    locations: [],
  };
  const groups = [unseen];
  for (const dealtTo of range(players)) {
    let group = unseen;
    for (const pass of range(passesIn(view) + 1)) {
      const holder = (dealtTo + pass * (players - 1)) % players;
      if (holder === view.seat) {
        const { cards, picked } = at(seenPacks, pass);
        group.cards = group.cards.filter((card) => !cards.map(idOf).includes(card));
        group = { cards: cards.filter((card) => card !== picked).map(idOf), locations: [] };
        groups.push(group);
      } else group.locations.push(...(pass < passesIn(view) ? [holder] : packLocations(view, holder)));
    }
  }
  return view.events
    .flatMap((event) => (event.is === "play" ? event.cards.map((card) => ({ ...event, card })) : []))
    .reduce((left, { seat, card }) => afterLaying(left, seat, idOf(card)), groups);
}

function groupsFromMemory(view: View): CardGroup[] {
  const locations = othersIn(view).flatMap((seat) => [
    ...times(view.pick === null ? at(view.handSizes, seat) : passesIn(view), seat),
    ...packLocations(view, seat),
  ]);
  return [{ cards: allBut([...view.pile, ...view.hand, ...view.pack]), locations }];
}

/** Where the other seats' hands and packs may be. A pick counts only once the packs have been passed. */
export function groupsOf(view: View): CardGroup[] {
  const groups = view.seenPacks ? groupsFromNotes(view, view.seenPacks) : groupsFromMemory(view);
  return groups.filter(({ locations }) => locations.length > 0);
}

export function afterLaying(groups: readonly CardGroup[], seat: Seat, card: CardId): CardGroup[] {
  return groups.map((group) =>
    group.cards.includes(card)
      ? { cards: without(group.cards, card), locations: without(group.locations, seat) }
      : group,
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

/** Whether the group can be shared out so that no seat that is out could have played (Hall's condition). */
export function isConsistentWith(
  lookup: RuleLookup,
  { cards, locations }: CardGroup,
  exits: readonly Exit[],
): boolean {
  for (let subset = 1; subset < 1 << exits.length; subset++) {
    const stuck = exits.filter((_, index) => subset & (1 << index));
    const wanted = locations.filter((location) => stuck.some(({ seat }) => seat === location));
    const fitting = cards.filter((card) => stuck.some(({ top }) => !follows(lookup, top, card)));
    if (fitting.length < wanted.length) return false;
  }
  return true;
}
