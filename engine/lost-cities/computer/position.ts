import type { Seat } from "../../game";
import type { Preset } from "../presets";
import { MAX_IDLE_TURNS } from "../steps";
import {
  codeIn,
  codeOf,
  DISCARD,
  DRAW,
  kindIn,
  PLAY,
  suitIn,
  TAKE,
  usesPile,
  valueIn,
  type Action,
  type Code,
} from "./action";
import { holds, playable, scoreOf, single, sizeOf, type Holding } from "./holding";

// The offset of each part of a position in `cells`. `HAND` to `LAST_PLAYED` have a cell for each seat and suit.
const SUITS = 6;
const HAND = 0;
const SHOWN = 12;
const LAID = 24;
const SPURNED = 36;
const LAST_PLAYED = 48;
const DISCARD_RUN = 60;
const STALLS = 62;
const UNREVEALED = 64;
const PILED = 70;
const PILES = 76;
const PILE_ROOM = 13;
const DECK = PILES + SUITS * PILE_ROOM;
const CELLS = DECK + SUITS * PILE_ROOM;

export const NO_CARD = -1;

/**
 * A fast copy of the rules in `round.ts`, for playouts. Cards are numbers, and a move mutates it without allocating.
 */
export class Position {
  private readonly cells = new Int16Array(CELLS);
  readonly suits: number;
  mover: Seat = 0;
  mustLay: boolean;
  deckSize = 0;
  idleTurns = 0;
  /** The first half of the turn in progress. Between turns it is `DRAW`, which forbids nothing. */
  opening: Action = DRAW;
  /**
   * Whether the seats draw from opposite ends of the deck. The odds are the same, but one draw from a pile no longer
   * swaps all the cards that the two seats will get. That makes playouts of different actions comparable.
   */
  hasTwoEnds = false;
  private drawnFromBelow = 0;

  /** Starts with empty hands and an empty deck, and every card unseen. */
  constructor(
    readonly preset: Preset,
    wholeSuit: Holding,
  ) {
    this.suits = preset.suits.length;
    this.mustLay = !preset.drawFirst;
    this.cells.fill(wholeSuit, UNREVEALED, UNREVEALED + this.suits);
  }

  copy(other: Position): this {
    this.cells.set(other.cells);
    this.mover = other.mover;
    this.mustLay = other.mustLay;
    this.deckSize = other.deckSize;
    this.idleTurns = other.idleTurns;
    this.opening = other.opening;
    this.hasTwoEnds = other.hasTwoEnds;
    this.drawnFromBelow = other.drawnFromBelow;
    return this;
  }

  clone(): Position {
    return new Position(this.preset, 0).copy(this);
  }

  hand(seat: Seat, suit: number): Holding {
    return this.cell(HAND + seat * SUITS + suit);
  }

  /** The part of a hand that was taken face up. */
  shown(seat: Seat, suit: number): Holding {
    return this.cell(SHOWN + seat * SUITS + suit);
  }

  /** The rest of a hand, which the other seat cannot see. */
  concealed(seat: Seat, suit: number): Holding {
    return this.hand(seat, suit) - this.shown(seat, suit);
  }

  expedition(seat: Seat, suit: number): Holding {
    return this.cell(LAID + seat * SUITS + suit);
  }

  /** How many cards of a suit the seat has discarded that it could have played. */
  spurned(seat: Seat, suit: number): number {
    return this.cell(SPURNED + seat * SUITS + suit);
  }

  /** The seat's discards since it last played a card. */
  discardRun(seat: Seat): number {
    return this.cell(DISCARD_RUN + seat);
  }

  /** How many cards have left the deck since the seat last added to an expedition. */
  neglect(seat: Seat, suit: number): number {
    return Math.max(0, this.cell(LAST_PLAYED + seat * SUITS + suit) - this.deckSize);
  }

  /** How many cards the seat has taken from piles that it could not play. */
  stalls(seat: Seat): number {
    return this.cell(STALLS + seat);
  }

  /** The cards that, for all this seat knows, may be in the deck or the other hand. */
  unseen(seat: Seat, suit: number): Holding {
    return this.cell(UNREVEALED + suit) - this.concealed(seat, suit);
  }

  pile(suit: number): Holding {
    return this.cell(PILED + suit);
  }

  /** The top card of a pile, or the one `depth` cards below it. */
  topOfPile(suit: number, depth = 0): Code {
    const height = sizeOf(this.pile(suit)) - depth;
    return height <= 0 ? NO_CARD : this.cell(PILES + suit * PILE_ROOM + height - 1);
  }

  /** The card that the mover would draw. */
  topOfDeck(): Code {
    return this.cell(DECK + this.drawnFromBelow + (this.drawsFromBelow() ? 0 : this.deckSize - 1));
  }

  score(seat: Seat): number {
    let total = 0;
    for (let suit = 0; suit < this.suits; suit++) total += scoreOf(this.expedition(seat, suit), this.preset);
    return total;
  }

  /** How far the seat's expedition in a suit is ahead of the other's. */
  leadIn(seat: Seat, suit: number): number {
    const { preset } = this;
    return scoreOf(this.expedition(seat, suit), preset) - scoreOf(this.expedition(1 - seat, suit), preset);
  }

  /** How many more cards a seat will lay if nobody draws from a pile. */
  laysLeft(seat: Seat): number {
    const lays = this.mustLay ? this.deckSize : Math.max(0, this.deckSize - 1);
    const laysNext = (seat === this.mover) === (this.mustLay || this.preset.drawFirst);
    return (lays + (laysNext ? 1 : 0)) >> 1;
  }

  isMidTurn(): boolean {
    return this.mustLay === this.preset.drawFirst;
  }

  mayPlay(card: Code): boolean {
    return playable(single(valueIn(card)), this.expedition(this.mover, suitIn(card))) !== 0;
  }

  mayDiscard(card: Code): boolean {
    return this.opening !== TAKE + card;
  }

  mayTake(card: Code): boolean {
    return card !== NO_CARD && this.opening !== DISCARD + card && this.idleTurns < MAX_IDLE_TURNS;
  }

  /** Deals a card face down. */
  give(seat: Seat, card: Code): void {
    this.add(HAND + seat * SUITS + suitIn(card), single(valueIn(card)));
  }

  /** Puts a card in the deck, counting from the bottom. */
  stack(index: number, card: Code): void {
    this.cells[DECK + index] = card;
  }

  /** The mover's action, which must be legal. */
  apply(action: Action): void {
    const kind = kindIn(action);
    if (kind === DRAW) this.draw();
    else if (kind === TAKE) this.take(suitIn(action), valueIn(action));
    else this.lay(action);
    this.finish(action);
  }

  /** A draw from the deck as an onlooker sees it: the card is put in no hand. */
  drawUnseen(): void {
    this.deckSize--;
    this.finish(DRAW);
  }

  private finish(action: Action): void {
    if (this.isMidTurn()) {
      const isIdle = usesPile(this.opening) && usesPile(action);
      this.idleTurns = isIdle ? this.idleTurns + 1 : 0;
      this.mover = 1 - this.mover;
      this.opening = DRAW;
    } else this.opening = action;
    this.mustLay = !this.mustLay;
  }

  private drawsFromBelow(): boolean {
    return this.hasTwoEnds && this.mover === 1;
  }

  private draw(): void {
    this.give(this.mover, this.topOfDeck());
    if (this.drawsFromBelow()) this.drawnFromBelow++;
    this.deckSize--;
  }

  private take(suit: number, value: number): void {
    const own = this.mover * SUITS + suit;
    if (!this.mayPlay(codeOf(suit, value))) this.add(STALLS + this.mover, 1);
    this.add(PILED + suit, -single(value));
    this.add(HAND + own, single(value));
    this.add(SHOWN + own, single(value));
  }

  private lay(action: Action): void {
    const suit = suitIn(action);
    const value = valueIn(action);
    const own = this.mover * SUITS + suit;
    this.add(HAND + own, -single(value));
    this.add(holds(this.cell(SHOWN + own), value) ? SHOWN + own : UNREVEALED + suit, -single(value));
    if (kindIn(action) === PLAY) {
      this.add(LAID + own, single(value));
      this.cells[LAST_PLAYED + own] = this.deckSize;
      this.cells[DISCARD_RUN + this.mover] = 0;
      return;
    }
    this.cells[PILES + suit * PILE_ROOM + sizeOf(this.pile(suit))] = codeOf(suit, value);
    this.add(PILED + suit, single(value));
    this.add(DISCARD_RUN + this.mover, 1);
    if (this.mayPlay(codeIn(action))) this.add(SPURNED + own, 1);
  }

  private cell(index: number): number {
    return this.cells[index] ?? 0;
  }

  private add(index: number, amount: number): void {
    this.cells[index] = this.cell(index) + amount;
  }
}
