import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Card } from "./cards";
import { range } from "./lists";

function digest(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** Shown from the deal on, so that the seed shown at the end can be checked against it. */
export function sealOf(seed: string): string {
  return digest(seed);
}

/** Shuffle `number` of a round; the deal is 0. Anyone with SHA-256 can repeat it. */
export function shuffle(cards: readonly Card[], seed: string, number: number): Card[] {
  return cards
    .map((card, index) => ({ card, key: digest(`${seed}:${number}:${index}`) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ card }) => card);
}

/** Deals in blocks from the top: all of seat 0's cards, then all of seat 1's. */
export function dealHands(
  deck: readonly Card[],
  players: number,
  size: number,
): { hands: Card[][]; rest: Card[] } {
  return {
    hands: range(players).map((seat) => deck.slice(seat * size, (seat + 1) * size)),
    rest: deck.slice(players * size),
  };
}
