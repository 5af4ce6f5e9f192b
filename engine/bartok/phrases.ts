import type { Move } from "../game";
import { inAnyCase } from "../house-rules/effects";
import type { Rulebook } from "../house-rules/rule";

const SPARE_CHARACTERS = 100;

function phrasesIn({ rules }: Rulebook): string[] {
  return rules.flatMap((rule) => (rule.kind === "say" ? [rule.phrase] : []));
}

/** How much of what is said with a card is kept. */
export function maxSaid(book: Rulebook): number {
  return phrasesIn(book).join("").length + SPARE_CHARACTERS;
}

/** Of too long a speech, keeps the start and every phrase in force, so that the play is judged the same. */
export function abridge(book: Rulebook, move: Move): Move {
  const [, play, said = ""] = /^(play .+? say )(.+)$/s.exec(move) ?? [];
  if (said.length <= maxSaid(book)) return move;
  const phrases = phrasesIn(book).filter((phrase) => inAnyCase(said).includes(inAnyCase(phrase)));
  const end = ["…", ...phrases].join(" ");
  // The cut must not fall between the two halves of a character.
  return play + said.slice(0, maxSaid(book) - end.length).replace(/\p{Cs}$/u, "") + end;
}
