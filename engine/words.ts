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

/** Text that a player typed. If it runs right to left, Unicode's isolates keep it from reordering its sentence. */
export function isolated(text: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;
}

export function quoted(text: string): string {
  return `“${isolated(text)}”`;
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
