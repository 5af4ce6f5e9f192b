import type { Seat } from "../../game";
import { EXPEDITION_COST } from "../expedition";
import type { Preset } from "../presets";
import { suitIn, usesPile, valueIn, type Code } from "./action";
import { clamp } from "./clamp";
import {
  above,
  below,
  highest,
  holds,
  investmentsIn,
  lowest,
  multiplierOf,
  playable,
  single,
  sizeOf,
  totalOf,
  type Holding,
} from "./holding";
import type { Network, Shape } from "./network/network";
import { NO_CARD, type Position } from "./position";

/** How many numbers each kind of row below holds. */
export const INPUTS: Shape["inputs"] = { round: 46, suit: 86, card: 24 };

/** The value given to a playable investment card, as if it were a number card. */
const INVESTMENT_WORTH = 5;

/** Grows as an expedition's expected length nears that of the bonus. */
function bonusHope(length: number, bonus: Preset["bonus"]): number {
  return (Math.max(0, Math.min(4.5, length + 3 - bonus.cards)) * bonus.points) / 50;
}

/** A card's points to an expedition. */
function worth(card: Code, expedition: Holding): number {
  if (card === NO_CARD || playable(single(valueIn(card)), expedition) === 0) return 0;
  return (valueIn(card) || INVESTMENT_WORTH) * multiplierOf(expedition);
}

/**
 * Writes a position, as one seat sees it, into a network's inputs. Each feature is scaled to about 1. The weights
 * depend on every detail here, so run `npm run train` after any change.
 */
export class Features {
  /** In training, 1 if the other seat is a sparring partner, and −1 if this one is. */
  sparringSign = 0;
  private me: Seat = 0;
  /**
   * `held` has the cards known to be in each hand, by suit and seat. `hidden` has each suit's cards that are still
   * unseen.
   */
  private readonly held = new Int32Array(12);
  private readonly hidden = new Int32Array(6);
  /** The fraction of the hidden cards that each seat can expect to get while there is time to play them. */
  private readonly shares = new Float64Array(2);

  /** "both hands" is only for the sampled deals of a playout. In a real position the other hand is unknown. */
  constructor(
    readonly network: Network,
    private readonly sees: "own hand" | "both hands",
  ) {}

  /** Starts a query, and fills in the round's row and each suit's. */
  describe(position: Position, me = position.mover): void {
    const { network } = this;
    this.me = me;
    this.count(position);
    this.ofSeat(position, 1 - me, this.ofSeat(position, me, this.ofTime(position, network.begin())));
    for (let suit = 0; suit < position.suits; suit++) {
      const mine = this.ofExpedition(position, me, suit, network.addSuit());
      this.ofNumbers(position, suit, this.ofExpedition(position, 1 - me, suit, mine));
    }
  }

  /** Adds a row for a card to the query. The card may be in the hand, on a pile or unseen. */
  ofCard(position: Position, card: Code): void {
    const { me } = this;
    const suit = suitIn(card);
    const value = valueIn(card);
    const share = this.shares[me] ?? 0;
    const hidden = this.hidden[suit] ?? 0;
    const mine = position.expedition(me, suit);
    const theirs = position.expedition(1 - me, suit);
    const ready = playable(position.hand(me, suit), mine);
    const forMe = worth(card, mine);
    const forThem = worth(card, theirs);
    const skipped = below(playable(hidden, mine), value);
    const theirSkipped = below(playable(hidden + position.shown(1 - me, suit), theirs), value);
    const later = forMe === 0 ? 0 : above(ready, value);
    const awaited = above(hidden, value);
    const profit = totalOf(mine) + value + totalOf(later) + share * totalOf(awaited) - EXPEDITION_COST;
    const length = sizeOf(mine) + 1 + sizeOf(later) + share * sizeOf(awaited);

    const x = this.network.cells;
    let at = this.network.addCard(suit);
    x[at++] = position.mustLay ? 0 : 1;
    x[at++] = value === 0 ? 1 : 0;
    x[at++] = value / 5 - 1;
    x[at++] = holds(position.shown(me, suit), value) ? 1 : 0;
    // What playing it gains, and what it shuts out.
    x[at++] = forMe === 0 ? 1 : 0;
    x[at++] = forMe / 10;
    x[at++] = mine === 0 ? 0 : forMe / 10;
    x[at++] = sizeOf(skipped) * share;
    x[at++] = (totalOf(skipped) * share * multiplierOf(mine)) / 6;
    x[at++] = forMe !== 0 && above(skipped, 0) === 0 ? 1 : 0;
    x[at++] = Math.min(2, sizeOf(above(below(ready, value), 0)));
    x[at++] = (totalOf(below(ready, value)) * multiplierOf(mine)) / 15;
    x[at++] = value === 0 ? 0 : investmentsIn(ready);
    x[at++] = sizeOf(later) / 2;
    x[at++] = forMe !== 0 && sizeOf(later) >= position.laysLeft(me) ? 1 : 0;
    x[at++] = sizeOf(below(playable(position.pile(suit), mine), value)) / 2;
    x[at++] = forMe === 0 ? 0 : (profit * (multiplierOf(mine) + (value === 0 ? 1 : 0))) / 30;
    x[at++] = forMe === 0 ? 0 : bonusHope(length, position.preset.bonus);
    // What it offers the opponent.
    x[at++] = forThem === 0 ? 1 : 0;
    x[at++] = forThem / 10;
    x[at++] = theirs === 0 ? 0 : forThem / 10;
    x[at++] = theirs === 0 || forThem === 0 ? 0 : 1;
    x[at++] = theirs === 0 ? 0 : sizeOf(theirSkipped) / 3;
    x[at] = forThem !== 0 && above(theirSkipped, 0) === 0 ? 1 : 0;
  }

  private count(position: Position): void {
    const { deckSize, preset } = position;
    const { me } = this;
    const other = 1 - me;
    let hidden = 0;
    for (let suit = 0; suit < position.suits; suit++) {
      const shown = position.shown(other, suit);
      const theirs = this.sees === "both hands" ? position.hand(other, suit) : shown;
      this.held[2 * suit + me] = position.hand(me, suit);
      this.held[2 * suit + other] = theirs;
      hidden += sizeOf((this.hidden[suit] = position.unseen(me, suit) + shown - theirs));
    }
    const wasted = preset.drawFirst ? 0.5 : 1;
    this.shares[me] = Math.max(0, position.laysLeft(me) - wasted) / (hidden + 1);
    this.shares[other] = (hidden - deckSize + Math.max(0, position.laysLeft(other) - wasted)) / (hidden + 1);
  }

  /**
   * This method and the next three write part of a row, starting at `at`. Those that return a number return the next
   * offset.
   */
  private ofTime(position: Position, at: number): number {
    const { deckSize } = position;
    const x = this.network.cells;
    x[at++] = 1;
    x[at++] = deckSize / 22 - 1;
    x[at++] = Math.max(0, 1.5 - deckSize / 10);
    x[at++] = deckSize & 1 ? 0.5 : -0.5;
    x[at++] = deckSize > 16 ? 0 : deckSize & 1 ? 1 : -1;
    for (let size = 1; size <= 6; size++) x[at++] = deckSize === size ? 1 : 0;
    x[at++] = position.preset.drawFirst ? 1 : 0;
    x[at++] = position.mustLay ? 0 : 1;
    x[at++] = position.suits - 5;
    x[at++] = Math.min(position.idleTurns, 6) / 3;
    // A forecast is made between turns, when there is no first half-turn to describe. It uses this input for
    // `sparringSign`.
    x[at++] = this.sees === "both hands" ? this.sparringSign : usesPile(position.opening) ? 1 : 0;
    return at;
  }

  private ofSeat(position: Position, seat: Seat, at: number): number {
    let held = 0;
    let dead = 0;
    let opened = 0;
    let ready = 0;
    let readyPoints = 0;
    let promising = 0;
    let awaited = 0;
    let awaitedPoints = 0;
    let takeable = 0;
    for (let suit = 0; suit < position.suits; suit++) {
      const hand = this.held[2 * suit + seat] ?? 0;
      const laid = position.expedition(seat, suit);
      const usable = playable(hand, laid);
      held += sizeOf(hand);
      dead += sizeOf(hand - (usable | playable(hand, position.expedition(1 - seat, suit))));
      takeable += sizeOf(position.pile(suit));
      if (laid !== 0) {
        const hoped = playable(this.hidden[suit] ?? 0, laid);
        opened++;
        ready += sizeOf(usable);
        readyPoints += totalOf(usable) * multiplierOf(laid);
        awaited += sizeOf(hoped);
        awaitedPoints += totalOf(hoped) * multiplierOf(laid);
      } else if (totalOf(hand) >= 15) promising += sizeOf(hand);
    }
    const lays = position.laysLeft(seat);
    const score = position.score(seat);
    const share = this.shares[seat] ?? 0;

    const x = this.network.cells;
    // Center a full hand on the usual 8 cards. Of the other hand only a few are known, so those count from zero.
    x[at++] = held >= 5 ? (held - 8) / 2 : held / 3;
    x[at++] = Math.min(dead, 3) / 2;
    x[at++] = opened / 2 - 1.3;
    x[at++] = ready / 3 - 1;
    x[at++] = readyPoints / 40 - 0.7;
    x[at++] = (awaitedPoints * share) / 40 - 0.7;
    x[at++] = 3 * share - 1;
    x[at++] = score / 40;
    x[at++] = (score + readyPoints + awaitedPoints * share) / 40 - 0.7;
    // Whether enough turns are left to play these cards.
    x[at++] = clamp(lays - ready, 4) / 3 - 0.7;
    x[at++] = clamp(lays - ready - promising - awaited * share, 9) / 5;
    x[at++] = lays < ready ? 1 : 0;
    x[at++] = Math.min(seat === this.me ? takeable / 2 : position.stalls(seat), 5) / 3;
    x[at++] = Math.min(position.discardRun(seat), 3) / 2;
    x[at++] = position.stalls(seat) > 0 ? 1 : 0;
    return at;
  }

  private ofExpedition(position: Position, seat: Seat, suit: number, at: number): number {
    const { bonus } = position.preset;
    const share = this.shares[seat] ?? 0;
    const laid = position.expedition(seat, suit);
    const times = multiplierOf(laid);
    const hand = this.held[2 * suit + seat] ?? 0;
    const ready = playable(hand, laid);
    const numbers = above(ready, 0);
    const awaited = playable(this.hidden[suit] ?? 0, laid);
    const gap = numbers === 0 ? 0 : above(below(awaited, lowest(numbers)), 0);
    const run = awaited < 4 ? numbers : below(numbers, lowest(above(awaited, 0)));
    const piled = playable(position.pile(suit), laid);
    const sure = totalOf(laid) + totalOf(ready) - EXPEDITION_COST;
    const profit = sure + share * totalOf(awaited);
    const hoped = share * sizeOf(awaited);
    const short = bonus.cards - sizeOf(laid) - sizeOf(ready);
    const prize = bonus.points / 25;

    const x = this.network.cells;
    x[at++] = laid === 0 ? 1 : 0;
    x[at++] = investmentsIn(laid) / 1.5;
    x[at++] = sizeOf(laid) / 4;
    x[at++] = highest(laid) / 6;
    // In hand.
    x[at++] = (totalOf(ready) * times) / 20;
    x[at++] = sizeOf(numbers) / 2;
    x[at++] = investmentsIn(ready);
    x[at++] = sizeOf(run) / 1.5;
    x[at++] = sizeOf(hand - ready) / 1.5;
    // Cards that may still be drawn, and those that playing now would rule out.
    x[at++] = (share * totalOf(awaited) * times) / 15;
    x[at++] = hoped / 1.5;
    x[at++] = investmentsIn(awaited) * share;
    x[at++] = sizeOf(gap) * share;
    x[at++] = (totalOf(gap) * share * times) / 6;
    x[at++] = (share * totalOf(below(awaited, highest(ready))) * times) / 10;
    x[at++] = (totalOf(playable(this.held[2 * suit + 1 - seat] ?? 0, laid)) * times) / 20;
    // The expected score, and the chance of the bonus.
    x[at++] = profit / 12;
    x[at++] = laid === 0 ? sure / 12 : 0;
    x[at++] = laid < 4 ? (Math.max(0, profit) * (investmentsIn(ready) + (laid === 0 ? 1 : 0))) / 20 : 0;
    x[at++] = bonusHope(bonus.cards - short + hoped, bonus);
    x[at++] = short > 0 ? 0 : sizeOf(laid) < bonus.cards ? prize : 0;
    x[at++] = sizeOf(laid) >= bonus.cards ? 1 : 0;
    x[at++] = short === 1 ? prize * Math.min(1, hoped) : 0;
    x[at++] = short === 2 && sizeOf(awaited) > 1 ? (prize * Math.min(2, hoped)) / 2 : 0;
    // On the pile.
    x[at++] = worth(position.topOfPile(suit), laid) / 8;
    x[at++] = worth(position.topOfPile(suit, 1), laid) / 8;
    x[at++] = sizeOf(piled) / 2;
    x[at++] = (totalOf(piled) * times) / 20;
    // What its owner's moves have revealed.
    x[at++] = Math.min(position.spurned(seat, suit), 2) / 1.5;
    x[at++] = Math.min(position.neglect(seat, suit), 16) / 10;
    x[at++] = sizeOf(playable(position.shown(seat, suit), laid)) / 1.5;
    return at;
  }

  /** One input for each number card, since the totals above do not say which cards they count. */
  private ofNumbers(position: Position, suit: number, at: number): void {
    const { me } = this;
    const mine = position.expedition(me, suit);
    const theirs = position.expedition(1 - me, suit);
    const hand = position.hand(me, suit);
    const hidden = this.hidden[suit] ?? 0;
    const ready = playable(hand, mine);
    const wanted = playable(hidden, mine) | playable(hidden, theirs);

    const x = this.network.cells;
    for (let value = 1; value <= 10; value++) {
      x[at++] = ((ready >> (value + 1)) & 1) * 0.7;
      x[at++] = ((wanted >> (value + 1)) & 1) * 0.5;
    }
    x[at++] = position.pile(suit) === 0 ? 1 : 0;
    x[at++] = sizeOf(playable(hand - ready, theirs)) / 1.5;
    x[at++] = sizeOf(playable(hand, theirs)) / 2;
    x[at] = mine !== 0 && theirs !== 0 ? 1 : 0;
  }
}
