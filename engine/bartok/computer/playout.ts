import type { Seat } from "../../game";
import {
  DECK_SIZE,
  follows,
  SUIT_SIZE,
  type CardId,
  type RuleLookup,
} from "../../house-rules/computer/lookup";
import { range, soleHighest } from "../../lists";
import type { Random } from "../../random";
import { MAX_TURNS } from "../state";

/** A round in which every card is dealt and known. */
export interface Layout {
  hands: readonly (readonly CardId[])[];
  /** Top last. */
  stock: readonly CardId[];
  pile: readonly CardId[];
  mover: Seat;
  direction: number;
  turns: number;
}

/** A set of cards is two 32-bit integers, each with one bit for each card in half of the deck. */
const HALF = DECK_SIZE / 2;

function countBits(word: number): number {
  const pairs = word - ((word >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/**
 * The rule of thumb scores a card by the cards in hand that could follow it, by the skips and draws that it causes,
 * and by the cards of its rank that could be played with it.
 */
const FOLLOWER_WORTH = 16;
const ATTACK_WORTH = 12;
const TWIN_WORTH = 24;

/** Plays rounds out by a rule of thumb, without mistakes, in arrays that it reuses. */
export class Playout {
  mover: Seat = 0;
  turns = 0;
  /** A measure of effort over all playouts so far: the turns played, plus the cards considered or drawn. */
  work = 0;
  isOver = false;
  /** Null for a tie. */
  winner: Seat | null = null;
  readonly sizes: number[];

  private readonly lookup: RuleLookup;
  private readonly random: Random;
  private readonly followers = new Int32Array(2 * DECK_SIZE);
  /** How much a seat wants to be rid of each card. A card that can follow many others is worth keeping. */
  private readonly keenness = new Int32Array(DECK_SIZE);
  private readonly hands: Int32Array;
  private readonly stock = new Uint8Array(DECK_SIZE);
  private readonly pile = new Uint8Array(DECK_SIZE);
  private stockSize = 0;
  private pileSize = 0;
  private direction = 1;
  private tieBreaker = 0;

  constructor(lookup: RuleLookup, players: number, random: Random) {
    this.lookup = lookup;
    this.random = random;
    this.hands = new Int32Array(2 * players);
    this.sizes = range(players);
    const deck = range(DECK_SIZE);
    for (const card of deck) {
      const tops = deck.filter((top) => follows(lookup, top, card));
      for (const top of tops) flip(this.followers, top, card);
      this.keenness[card] =
        ATTACK_WORTH * ((lookup.skips[card] ?? 0) + (lookup.draws[card] ?? 0)) - 2 * tops.length;
    }
  }

  /**
   * `tieBreaker` settles close choices. Playouts with the same layout and tie breaker differ only by the move under
   * test.
   */
  setUp({ hands, stock, pile, mover, direction, turns }: Layout, tieBreaker: number): void {
    this.hands.fill(0);
    hands.forEach((hand, seat) => {
      for (const card of hand) flip(this.hands, seat, card);
      this.sizes[seat] = hand.length;
    });
    this.stock.set(stock);
    this.pile.set(pile);
    this.stockSize = stock.length;
    this.pileSize = pile.length;
    this.mover = mover;
    this.direction = direction;
    this.turns = turns;
    this.tieBreaker = Math.floor(tieBreaker * 2 ** 31) | 1;
    this.isOver = false;
  }

  /** The mover lays these cards, which may be none, and takes this many. */
  move(cards: readonly CardId[], takes: number): void {
    for (const card of cards) this.lay(card);
    this.take(this.mover, takes);
    this.endTurn(cards.length > 0);
  }

  playTurn(): void {
    const card = this.favorite();
    if (card < 0) this.take(this.mover, 1);
    else this.lay(card);
    if (card >= 0 && this.lookup.sets)
      for (let twin = card % SUIT_SIZE; twin < DECK_SIZE; twin += SUIT_SIZE)
        if (this.holds(twin)) this.lay(twin);
    this.endTurn(card >= 0);
  }

  finish(): Seat | null {
    while (!this.isOver) this.playTurn();
    return this.winner;
  }

  private holds(card: CardId): boolean {
    return ((this.hands[2 * this.mover + Number(card >= HALF)] ?? 0) & (1 << (card % HALF))) !== 0;
  }

  /** The mover's best card by the rule of thumb, or -1 if none can be played. */
  private favorite(): CardId {
    const { followers, hands, mover } = this;
    const top = this.pile[this.pileSize - 1] ?? 0;
    const low = hands[2 * mover] ?? 0;
    const high = hands[2 * mover + 1] ?? 0;
    let best = -1;
    let bestWorth = -(2 ** 20);
    for (let half = 0; half < 2; half++) {
      for (let rest = (half ? high : low) & (followers[2 * top + half] ?? 0); rest !== 0; rest &= rest - 1) {
        this.work++;
        const card = half * HALF + 31 - Math.clz32(rest & -rest);
        const next =
          countBits(low & (followers[2 * card] ?? 0)) + countBits(high & (followers[2 * card + 1] ?? 0));
        let worth =
          FOLLOWER_WORTH * next + (this.keenness[card] ?? 0) + (Math.imul(card + 1, this.tieBreaker) >>> 28);
        if (this.lookup.sets) {
          const rank = (1 | (1 << SUIT_SIZE)) << (card % SUIT_SIZE);
          worth += TWIN_WORTH * (countBits(low & rank) + countBits(high & rank));
        }
        if (worth <= bestWorth) continue;
        best = card;
        bestWorth = worth;
      }
    }
    return best;
  }

  private lay(card: CardId): void {
    flip(this.hands, this.mover, card);
    this.sizes[this.mover] = (this.sizes[this.mover] ?? 0) - 1;
    this.pile[this.pileSize++] = card;
  }

  private take(seat: Seat, wanted: number): void {
    for (let taken = 0; taken < wanted && this.stockSize + this.pileSize > 1; taken++) {
      this.work++;
      if (this.stockSize === 0) this.restock();
      flip(this.hands, seat, this.stock[--this.stockSize] ?? 0);
      this.sizes[seat] = (this.sizes[seat] ?? 0) + 1;
    }
  }

  private restock(): void {
    const { stock, pile } = this;
    this.stockSize = this.pileSize - 1;
    for (let last = 0; last < this.stockSize; last++) {
      const other = Math.floor(this.random() * (last + 1));
      stock[last] = stock[other] ?? 0;
      stock[other] = pile[last] ?? 0;
    }
    pile[0] = pile[this.stockSize] ?? 0;
    this.pileSize = 1;
  }

  private endTurn(hasLaid: boolean): void {
    const { lookup, sizes } = this;
    this.turns++;
    this.work++;
    if (sizes[this.mover] === 0) return this.end(this.mover);
    const top = this.pile[this.pileSize - 1] ?? 0;
    if (hasLaid && lookup.reverses[top]) this.direction = -this.direction;
    const step = sizes.length + this.direction;
    this.mover = (this.mover + step) % sizes.length;
    if (hasLaid) {
      this.take(this.mover, lookup.draws[top] ?? 0);
      this.mover = (this.mover + step * (lookup.skips[top] ?? 0)) % sizes.length;
    }
    if (this.turns >= MAX_TURNS) this.end(soleHighest(sizes.map((size) => -size)));
  }

  private end(winner: Seat | null): void {
    this.isOver = true;
    this.winner = winner;
  }
}

/** Toggles a card in the set at `index`. */
function flip(sets: Int32Array, index: number, card: CardId): void {
  const word = 2 * index + Number(card >= HALF);
  sets[word] = (sets[word] ?? 0) ^ (1 << (card % HALF));
}
