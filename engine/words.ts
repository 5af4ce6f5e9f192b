import { cardName, type Card } from "./cards";
import type { Seat } from "./game";
import { at } from "./lists";

/** The players' names, and the seat that is reading, which is called "You". */
export interface Cast {
  names: readonly string[];
  viewer: Seat | null;
}

export function who({ names, viewer }: Cast, seat: Seat): string {
  return seat === viewer ? "You" : at(names, seat);
}

/** "You win", "Ada wins". */
export function does(cast: Cast, seat: Seat, verb: string): string {
  return `${who(cast, seat)} ${verb}${seat === cast.viewer ? "" : "s"}`;
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** With a true minus sign, which reads better at small sizes than a hyphen. */
export function points(number: number): string {
  return number < 0 ? `−${-number}` : String(number);
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], joint: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joint} ${at(items, -1)}`;
}

export function cardNames(cards: readonly Card[]): string {
  return listed(cards.map((card) => `the ${cardName(card)}`));
}

/** The events after the viewer's own last one: the latest few for a spectator. */
export function sinceOwn<Event extends { seat: Seat }>(
  events: readonly Event[],
  viewer: Seat | null,
): Event[] {
  return events.slice(viewer === null ? -3 : events.findLastIndex(({ seat }) => seat === viewer) + 1);
}
