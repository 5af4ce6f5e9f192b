import { at } from "./lists";

/** Gives a number from 0 up to 1. The engine is handed its randomness, so the same seed repeats a result. */
export type Random = () => number;

/** A quick generator (Marsaglia's xorshift128) for play and simulation. Decks are shuffled by `shuffle.ts`. */
export function seededRandom(seed: string): Random {
  let hash = 0x811c9dc5;
  const nextWord = (): number => {
    for (const character of `${seed}.`) {
      hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x85ebca6b);
      hash ^= hash >>> 13;
    }
    return hash;
  };
  const words = Int32Array.of(nextWord(), nextWord(), nextWord(), nextWord() | 1);
  return () => {
    const [oldest, newest] = [words[0] ?? 0, words[3] ?? 0];
    const mixed = oldest ^ (oldest << 11);
    const word = newest ^ (newest >>> 19) ^ mixed ^ (mixed >>> 8);
    words[0] = words[1] ?? 0;
    words[1] = words[2] ?? 0;
    words[2] = newest;
    words[3] = word;
    // The multiplication hides the generator's linearity.
    return (Math.imul(word, 0x9e3779bb) >>> 0) / 2 ** 32;
  };
}

export function pickOne<T>(list: readonly T[], random: Random): T {
  return at(list, Math.floor(random() * list.length));
}

export function mixed<T>(list: readonly T[], random: Random): T[] {
  const result = [...list];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [at(result, other), at(result, last)];
  }
  return result;
}
