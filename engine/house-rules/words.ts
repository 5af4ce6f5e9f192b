import { rankName, SUIT_NAMES, FRENCH_SUITS, type Rank, type Suit } from "../cards";
import type { Seat } from "../game";
import { at } from "../lists";
import { count, listed, quoted, who, type Cast } from "../words";
import type { Foul } from "./plays";
import {
  FRENCH_RANKS,
  type Comparison,
  type Filter,
  type FollowRule,
  type HouseRule,
  type Rulebook,
  type SayRule,
} from "./rule";

const PLURALS = "twos threes fours fives sixes sevens eights nines tens jacks queens kings aces".split(" ");

export const COMPARISON_WORDS: Record<Comparison, string> = {
  higher: "higher",
  lower: "lower",
  adjacent: "one rank away",
  "same-color": "the same color",
};

/** In deck order and each once, or null if they are all of them. */
function chosen<T>(all: readonly T[], some: readonly T[] | undefined): T[] | null {
  const list = all.filter((item) => some?.includes(item) ?? true);
  return list.length === all.length ? null : list;
}

function colorOf(suits: readonly Suit[]): string | undefined {
  return { DH: "red", CS: "black" }[suits.join("")];
}

function isRun(ranks: readonly Rank[]): boolean {
  return ranks.length > 2 && FRENCH_RANKS.join().includes(ranks.join());
}

/** `qualify` is applied to each rank, since in "twos or aces of clubs" the suit might be read as the aces' only. */
function ranksInWords(ranks: readonly Rank[], qualify: (words: string) => string = (words) => words): string {
  if (ranks.join("") === "JQK") return qualify("court cards");
  const plurals = ranks.map((rank) => at(PLURALS, FRENCH_RANKS.indexOf(rank)));
  return isRun(ranks)
    ? qualify(`${at(plurals, 0)} to ${at(plurals, -1)}`)
    : listed(plurals.map(qualify), "or");
}

/** "any card", "diamonds", "red sevens", "the queen of spades", "twos of clubs or aces of clubs". */
function describeFilter(filter: Filter | undefined): { words: string; isPlural: boolean } {
  const suits = chosen(FRENCH_SUITS, filter?.suits);
  const ranks = chosen(FRENCH_RANKS, filter?.ranks);
  const others = FRENCH_RANKS.filter((rank) => !ranks?.includes(rank));
  if (ranks && others.length <= 3 && !isRun(ranks)) {
    return {
      words: `${describeFilter({ suits: suits ?? undefined }).words} other than ${ranksInWords(others)}`,
      isPlural: suits !== null,
    };
  }
  if (!suits)
    return ranks ? { words: ranksInWords(ranks), isPlural: true } : { words: "any card", isPlural: false };

  const suitNames = listed(
    suits.map((suit) => SUIT_NAMES[suit]),
    "or",
  );
  if (suits.length === 1 && ranks?.length === 1)
    return { words: `the ${rankName(at(ranks, 0))} of ${suitNames}`, isPlural: false };
  const color = colorOf(suits);
  if (color)
    return {
      words: ranks ? ranksInWords(ranks, (words) => `${color} ${words}`) : `${color} cards`,
      isPlural: true,
    };
  return {
    words: ranks ? ranksInWords(ranks, (words) => `${words} of ${suitNames}`) : suitNames,
    isPlural: true,
  };
}

/** The parts of a rule that a player picks. */
export type Slot = "top" | "card" | "when" | "count" | "cardsLeft" | "words";

/** A piece of a rule's sentence. One that is `implied` is left out, except where it can be picked. */
export interface Phrase {
  words: string;
  slot?: Slot;
  implied?: boolean;
}

function followPhrases({ kind, top, card, when }: FollowRule): Phrase[] {
  const { words, isPlural } = describeFilter(card);
  return [
    { words: "On " },
    { words: describeFilter(top).words, slot: "top" },
    { words: kind === "allow" ? " you may also play " : " you may not play " },
    { words, slot: "card" },
    { words: isPlural ? " that are " : words === "any card" ? " that is " : " if it is ", implied: !when },
    { words: when ? COMPARISON_WORDS[when] : "high or low", slot: "when", implied: !when },
    { words: "." },
  ];
}

function sayPhrases({ card, cardsLeft, phrase }: SayRule): Phrase[] {
  const implied = cardsLeft === undefined;
  const left = cardsLeft === 0 ? "no cards" : implied ? "any number" : count(cardsLeft, "card");
  return [
    { words: "When you play " },
    { words: describeFilter(card).words, slot: "card" },
    { words: " and have ", implied },
    { words: left, slot: "cardsLeft", implied },
    { words: " left", implied },
    { words: ", say " },
    { words: quoted(phrase), slot: "words" },
    { words: "." },
  ];
}

/** One grammar for reading a rule and for composing it. */
export function phrasesOf(rule: HouseRule): Phrase[] {
  const playing = (card: Filter | undefined, ...rest: Phrase[]): Phrase[] => [
    { words: "Playing " },
    { words: describeFilter(card).words, slot: "card" },
    ...rest,
  ];
  switch (rule.kind) {
    case "allow":
    case "forbid":
      return followPhrases(rule);
    case "say":
      return sayPhrases(rule);
    case "sets":
      return [{ words: "You may play several cards of one rank together." }];
    case "reverse":
      return playing(rule.card, { words: " reverses the direction of play." });
    case "skip":
      return playing(rule.card, { words: " makes the next player miss a turn." });
    case "draw":
      return playing(
        rule.card,
        { words: " makes the next player take " },
        { words: count(rule.count, "card"), slot: "count" },
        { words: "." },
      );
    case "honor":
      return [{ words: "On your honor: " }, { words: quoted(rule.text), slot: "words" }];
  }
}

export function describeRule(rule: HouseRule): string {
  return phrasesOf(rule)
    .map(({ words, implied }) => (implied ? "" : words))
    .join("");
}

export function describeMaker(maker: Seat | null | undefined, cast: Cast): string {
  if (maker === null || maker === undefined || maker >= cast.names.length) return "From the start";
  return `Made by ${maker === cast.viewer ? "you" : who(cast, maker)}`;
}

export function listRules({ rules, makers }: Rulebook, cast: Cast): string[] {
  return rules.map(
    (rule, index) =>
      `House rule ${index + 1}: ${describeRule(rule)} (${describeMaker(makers?.[index], cast)})`,
  );
}

export function describeAmendment({ amendment }: Rulebook, cast: Cast): string | null {
  if (!amendment) return null;
  const { by, did, rule } = amendment;
  return `${who(cast, by)} ${did === "made" ? "made a new rule" : "repealed a rule"}: ${describeRule(rule)}`;
}

/** The rule that a foul breaks. */
export function describeFoul(foul: Foul): string {
  if (foul.is === "forbidden") return describeRule(foul.rule);
  return {
    "no-match": "A card must match the top card’s suit or rank, unless a house rule allows it.",
    "no-sets": "Only one card may be played at a time.",
    "mixed-ranks": "Cards that are played together must be of one rank.",
  }[foul.is];
}

/** ", which skipped Ada and reversed the direction", or nothing. */
export function describeEffects(
  {
    reversed,
    skipped,
    dealt,
  }: { reversed: boolean; skipped: Seat[]; dealt?: { seat: Seat; cards: number } | null },
  cast: Cast,
): string {
  const whom = (seat: Seat): string => (seat === cast.viewer ? "you" : who(cast, seat));
  const effects = [
    ...(reversed ? ["reversed the direction"] : []),
    ...(dealt ? [`made ${whom(dealt.seat)} take ${count(dealt.cards, "card")}`] : []),
    ...(skipped.length > 0 ? [`skipped ${listed([...new Set(skipped)].map(whom))}`] : []),
  ];
  return effects.length > 0 ? `, which ${listed(effects)}` : "";
}
