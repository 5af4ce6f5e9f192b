import { isCard, rankOf, type Card } from "../cards";
import type { Move } from "../game";
import { at, without } from "../lists";
import { allow, refuse, type Ruling } from "../ruling";
import { decidingRule, mayFollow } from "./follow";
import { allowsSets, type HouseRule } from "./rule";

export interface Play {
  /** In order: the first must follow the top card, and the last becomes it. */
  cards: Card[];
  said: string | null;
}

/** Why cards that are held may not be played. */
export type Foul = { is: "no-match" | "no-sets" | "mixed-ranks" } | { is: "forbidden"; rule: HouseRule };

export function moveOfPlay({ cards, said }: Play): Move {
  return `play ${cards.join(" ")}${said ? ` say ${said}` : ""}`;
}

/** Reads `play 6H 6S` or `play 5H say Bartok`, from this hand. Null if the move is no play at all. */
export function readPlay(move: Move, hand: readonly Card[]): Ruling<Play> | null {
  const [, named, said = null] = /^play (.+?)(?: say (.+))?$/s.exec(move) ?? [];
  const cards = named?.split(" ");
  if (!cards?.every(isCard)) return null;
  if (new Set(cards).size < cards.length)
    return refuse("A card can be played only once.", "card-named-twice");
  if (!cards.every((card) => hand.includes(card)))
    return refuse("That card is not in your hand.", "not-in-hand");
  return allow({ cards, said });
}

export function foulIn(rules: readonly HouseRule[], top: Card, cards: readonly Card[]): Foul | null {
  const first = at(cards, 0);
  if (cards.length > 1 && !allowsSets(rules)) return { is: "no-sets" };
  if (cards.some((card) => rankOf(card) !== rankOf(first))) return { is: "mixed-ranks" };
  if (mayFollow(rules, top, first)) return null;
  const rule = decidingRule(rules, top, first);
  return rule ? { is: "forbidden", rule } : { is: "no-match" };
}

export function canPlay(rules: readonly HouseRule[], top: Card, hand: readonly Card[]): boolean {
  return hand.some((card) => mayFollow(rules, top, card));
}

/** These cards alone, and followed by each selection of the others in each order. */
function runsFrom(cards: Card[], others: readonly Card[]): Card[][] {
  return [cards, ...others.flatMap((next) => runsFrom([...cards, next], without(others, next)))];
}

/** Every way to play from this hand that breaks no rule about cards. */
export function soundPlays(rules: readonly HouseRule[], top: Card, hand: readonly Card[]): Card[][] {
  const twinsOf = (first: Card): Card[] =>
    allowsSets(rules) ? hand.filter((card) => card !== first && rankOf(card) === rankOf(first)) : [];
  return hand
    .filter((card) => mayFollow(rules, top, card))
    .flatMap((first) => runsFrom([first], twinsOf(first)));
}
