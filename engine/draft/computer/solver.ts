import type { Seat } from "../../game";
import { DECK_SIZE, SUIT_SIZE, type CardId, type RuleLookup } from "../../house-rules/computer/lookup";

/** The play, with every card face up. A seat that is out has no cards. */
export interface OpenPosition {
  hands: readonly (readonly CardId[])[];
  top: CardId;
  mover: Seat;
  direction: number;
}

/** The winner and the number of turns, in one number. */
export type Ending = number;
const TURN = 4;
const NO_ENDING = -1;

export const winnerOf = (ending: Ending): Seat => ending % TURN;
export const turnsOf = (ending: Ending): number => Math.floor(ending / TURN);

/** Four hands and the top card. */
const MOST_CARDS = 21;
const MEMO_BITS = 12;

/**
 * Solves a position with all hands open. Each seat makes a winning play if it has one, and otherwise its first legal
 * play. The cards in play are renumbered for each position, so that a set of them fits the bits of one integer.
 */
export class Solver {
  /** A measure of effort so far: the positions visited, plus an equivalent for setting up each search. */
  work = 0;

  private readonly lookup: RuleLookup;
  private readonly cards = new Uint8Array(MOST_CARDS);
  private readonly followers = new Int32Array(MOST_CARDS);
  private readonly twins = new Int32Array(MOST_CARDS);
  private readonly owned = new Int32Array(4);
  private readonly memoKeys = new Float64Array(1 << MEMO_BITS);
  private readonly memoEndings = new Uint8Array(1 << MEMO_BITS);
  /** Added to each memo key and raised for each search, so that the memo never needs clearing. */
  private epoch = 0;
  private players = 0;
  private limit = 0;

  constructor(lookup: RuleLookup) {
    this.lookup = lookup;
  }

  /**
   * After `effort` positions, every seat just makes its first legal play. So an effort of 0 gives a playout with no
   * search.
   */
  solve({ hands, top, mover, direction }: OpenPosition, effort: number): Ending {
    const { cards, lookup } = this;
    let count = 0;
    for (let seat = 0; seat < hands.length; seat++) {
      const first = count;
      for (const card of hands[seat] ?? []) cards[count++] = card;
      this.owned[seat] = (1 << count) - (1 << first);
    }
    cards[count] = top;
    for (let under = 0; under <= count; under++) {
      const id = cards[under] ?? 0;
      let followers = 0;
      let twins = 0;
      for (let over = 0; over < count; over++) {
        const card = cards[over] ?? 0;
        followers |= (lookup.follows[id * DECK_SIZE + card] ?? 0) << over;
        if (lookup.sets && (card - id) % SUIT_SIZE === 0) twins |= 1 << over;
      }
      this.followers[under] = followers;
      this.twins[under] = twins;
    }
    this.players = hands.length;
    this.epoch += 2 ** 30;
    this.work += (count * count) >> 3;
    this.limit = this.work + effort;
    return this.turn((1 << count) - 1, count, mover, direction);
  }

  private next(held: number, from: Seat, direction: number): Seat {
    let seat = from;
    do seat = (seat + direction + this.players) % this.players;
    while ((held & (this.owned[seat] ?? 0)) === 0);
    return seat;
  }

  private turn(held: number, top: number, mover: Seat, direction: number): Ending {
    const hand = held & (this.owned[mover] ?? 0);
    if (hand === held) return mover;
    const playable = hand & (this.followers[top] ?? 0);
    if (playable === 0) return this.turn(held ^ hand, top, this.next(held, mover, direction), direction);

    const key = (held << 9) | (top << 4) | (mover << 2) | (direction + 1);
    const slot = Math.imul(key, 0x9e3779b1) >>> (32 - MEMO_BITS);
    if (this.memoKeys[slot] === key + this.epoch) return this.memoEndings[slot] ?? 0;
    const ending = this.layOneOf(playable, held, mover, direction);
    this.memoKeys[slot] = key + this.epoch;
    this.memoEndings[slot] = ending;
    return ending;
  }

  private layOneOf(choices: number, held: number, mover: Seat, direction: number): Ending {
    let first = NO_ENDING;
    for (let rest = choices; rest !== 0; rest &= rest - 1) {
      const ending = this.lay(31 - Math.clz32(rest & -rest), held, mover, direction);
      if (ending % TURN === mover) return ending;
      if (first === NO_ENDING) first = ending;
      if (this.work > this.limit) break;
    }
    return first;
  }

  /** Lays a card, and then either another of its rank or no more. */
  private lay(card: number, before: number, mover: Seat, direction: number): Ending {
    this.work++;
    const held = before ^ (1 << card);
    const hand = held & (this.owned[mover] ?? 0);
    if (hand === 0) return mover + TURN;
    const longer = this.layOneOf(hand & (this.twins[card] ?? 0), held, mover, direction);
    if (longer !== NO_ENDING && (longer % TURN === mover || this.work > this.limit)) return longer;

    const id = this.cards[card] ?? 0;
    const onward = this.lookup.reverses[id] ? -direction : direction;
    let next = mover;
    for (let steps = this.lookup.skips[id] ?? 0; steps >= 0; steps--) next = this.next(held, next, onward);
    return this.turn(held, card, next, onward) + TURN;
  }
}
