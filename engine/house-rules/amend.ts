import { cardName } from "../cards";
import { at, range } from "../lists";
import { effectsOf, inAnyCase, phrasesDue } from "./effects";
import { mayFollow } from "./follow";
import { allowsSets, FRENCH_DECK, isFollowRule, MAX_RULES, type HouseRule, type Kind } from "./rule";

const MAX_PHRASE_LENGTH = 60;
const MAX_HONOR_LENGTH = 200;

/** For each top card, whether each other card may follow it. */
function followers(rules: readonly HouseRule[]): boolean[][] {
  const deciding = rules.filter(isFollowRule);
  return FRENCH_DECK.map((top) =>
    FRENCH_DECK.filter((card) => card !== top).map((card) => mayFollow(deciding, top, card)),
  );
}

/** Whoever says a phrase has said each phrase within it. */
function longest(phrases: readonly string[]): string[] {
  return phrases.filter((phrase) => !phrases.some((other) => other !== phrase && other.includes(phrase)));
}

/** All that rules of one kind make happen at a table of this size, in a form that can be compared. */
function behavior(rules: readonly HouseRule[], kind: Kind, players: number): unknown {
  const distinct = (texts: string[]): string[] => [...new Set(texts.map(inAnyCase))].sort();
  switch (kind) {
    case "allow":
    case "forbid":
      return followers(rules);
    case "sets":
      return allowsSets(rules);
    case "reverse":
      return FRENCH_DECK.map((top) => players > 2 && effectsOf(rules, top).reverses);
    case "skip":
    case "draw":
      return FRENCH_DECK.map((top) => effectsOf(rules, top));
    case "say": {
      const sayings = rules.filter((rule) => rule.kind === "say");
      return FRENCH_DECK.map((top) =>
        range(FRENCH_DECK.length).map((left) =>
          longest(distinct(phrasesDue(sayings, top, left).map(({ phrase }) => phrase))),
        ),
      );
    }
    case "honor":
      return distinct(rules.flatMap((rule) => (rule.kind === "honor" ? [rule.text] : [])));
  }
}

function whyNotWords(rule: HouseRule): string | null {
  if (rule.kind !== "say" && rule.kind !== "honor") return null;
  const [words, limit] =
    rule.kind === "say" ? [rule.phrase, MAX_PHRASE_LENGTH] : [rule.text, MAX_HONOR_LENGTH];
  if (!words.trim()) return "The rule needs its words.";
  // Players must be able to type a phrase as they see it.
  if (rule.kind === "say" && /^\s|\s$|\s\s|[‘’“”]/.test(words))
    return "A phrase needs single spaces and straight quotes.";
  if ([...words].length > limit) return `Those words can have ${limit} characters at most.`;
  return /[\p{Cc}\p{Bidi_Control}]/u.test(words) ? "A rule's words must be one plain line." : null;
}

function whyNotFollowers(rules: readonly HouseRule[]): string | null {
  const table = followers(rules);
  const deadEnd = table.findIndex((row) => !row.includes(true));
  if (deadEnd >= 0) return `No card could then be played on the ${cardName(at(FRENCH_DECK, deadEnd))}.`;
  return table.flat().includes(false) ? null : "Every card could then be played on every other.";
}

/** Why no table may play by these rules, or null if one may. */
export function whyNotRules(rules: readonly HouseRule[]): string | null {
  if (rules.length > MAX_RULES) return `A table can have ${MAX_RULES} house rules at most.`;
  return rules.map(whyNotWords).find(Boolean) ?? whyNotFollowers(rules);
}

function altersNothing(
  before: readonly HouseRule[],
  after: readonly HouseRule[],
  kind: Kind,
  players: number,
): boolean {
  return JSON.stringify(behavior(before, kind, players)) === JSON.stringify(behavior(after, kind, players));
}

export function whyNotMake(rules: readonly HouseRule[], rule: HouseRule, players: number): string | null {
  const after = [...rules, rule];
  const whyNot = whyNotRules(after);
  if (whyNot || !altersNothing(rules, after, rule.kind, players)) return whyNot;
  return rule.kind === "reverse"
    ? "With two players, reversing the direction would change nothing."
    : "That rule would change nothing here.";
}

export function whyNotRepeal(rules: readonly HouseRule[], index: number, players: number): string | null {
  const rule = rules[index];
  if (!rule) return "There is no such rule.";
  const after = rules.toSpliced(index, 1);
  if (altersNothing(rules, after, rule.kind, players)) return "Repealing that rule would change nothing.";
  return isFollowRule(rule) ? whyNotFollowers(after) : null;
}
