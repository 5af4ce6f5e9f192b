import type { Seat } from "../../game";
import { EXPEDITION_COST } from "../expedition";
import type { Preset } from "../presets";
import { valueIn } from "./action";
import {
  above,
  below,
  highest,
  investmentsIn,
  multiplierOf,
  playable,
  single,
  sizeOf,
  totalOf,
} from "./holding";
import { FIRST_INPUT, GROUPS, type Network } from "./network";
import { NO_CARD, type Position } from "./position";

const { suit: S, card: C } = FIRST_INPUT;

/** What an investment is reckoned to be worth to someone who can play it, as if it were a number. */
const INVESTMENT_WORTH = 5;

function clamp(value: number, limit: number): number {
  return Math.max(-limit, Math.min(limit, value));
}

/** Grows as an expedition's expected length nears that of the bonus. */
function bonusHope(length: number, bonus: Preset["bonus"]): number {
  return (Math.max(0, Math.min(4.5, length + 3 - bonus.cards)) * bonus.points) / 50;
}

/** A card's points to an expedition. */
function worth(value: number, expedition: number): number {
  return playable(single(value), expedition) === 0
    ? 0
    : (value || INVESTMENT_WORTH) * multiplierOf(expedition);
}

/**
 * Tells a network what one seat knows, in numbers of about the size of 1: the round first, then a suit, then cards
 * of that suit. Any change here calls for `npm run train`.
 */
export class Outlook {
  private seat: Seat = 0;
  private suit = 0;
  /** The part of the unseen cards that each player can hope to have in time. */
  private myShare = 0.5;
  private theirShare = 0.5;

  constructor(readonly network: Network) {}

  round(position: Position, seat: Seat): void {
    const other = 1 - seat;
    let unseen = 0;
    let held = 0;
    let dead = 0;
    let opened = 0;
    let ready = 0;
    let readyPoints = 0;
    let promising = 0;
    let awaited = 0;
    let theirOpened = 0;
    let theirReady = 0;
    let theirAwaited = 0;
    let theirPoints = 0;
    for (let suit = 0; suit < position.suits; suit++) {
      const hand = position.hand(seat, suit);
      const mine = position.expedition(seat, suit);
      const theirs = position.expedition(other, suit);
      const hidden = position.unseen(seat, suit);
      const usable = playable(hand, mine);
      unseen += sizeOf(hidden);
      held += sizeOf(hand);
      dead += sizeOf(hand - (usable | playable(hand, theirs)));
      if (mine !== 0) {
        opened++;
        ready += sizeOf(usable);
        readyPoints += totalOf(usable) * multiplierOf(mine);
        awaited += sizeOf(playable(hidden, mine));
      } else if (totalOf(hand) >= 15) promising += sizeOf(hand);
      if (theirs !== 0) {
        theirOpened++;
        theirReady += sizeOf(playable(position.shown(other, suit), theirs));
        theirAwaited += sizeOf(playable(hidden, theirs));
        theirPoints += totalOf(playable(hidden, theirs)) * multiplierOf(theirs);
      }
    }
    const lays = position.laysLeft(seat);
    const theirLays = position.laysLeft(other);
    this.seat = seat;
    this.myShare = Math.max(0, lays - (position.preset.drawFirst ? 0.5 : 1)) / (unseen + 1);
    this.theirShare = (unseen - position.deckSize + Math.max(0, theirLays - 1)) / (unseen + 1);

    const x = this.network.inputs;
    x[0] = 1;
    // Time.
    x[1] = lays / 12 - 1;
    x[2] = Math.max(0, 1 - lays / 7);
    x[3] = lays <= 1 ? 1 - lays / 3 : 0;
    x[4] = (position.deckSize & 1) - 0.5;
    x[5] = position.preset.drawFirst ? 1 : 0;
    // My hand, and whether I have the turns to play it.
    x[6] = (held - 8) / 2;
    x[7] = Math.min(dead, 3) / 2;
    x[8] = opened / 2 - 1.3;
    x[9] = ready / 3 - 1;
    x[10] = readyPoints / 40 - 0.7;
    x[11] = clamp(lays - ready, 4) / 3 - 0.7;
    x[12] = clamp(lays - ready - promising - awaited * this.myShare, 9) / 5;
    // The opponent's prospects.
    x[13] = theirOpened / 2 - 1.3;
    x[14] = clamp(theirLays - theirReady - theirAwaited * this.theirShare, 9) / 5 - 0.7;
    x[15] = (theirPoints * this.theirShare) / 40 - 0.7;
    x[16] = Math.min(position.discardRun(other), 3) / 2;
    // The rest.
    x[17] = position.idleTurns / 3;
    x[18] = (position.suits - 5) / 2;
    x[19] = position.deckSize <= 2 ? position.deckSize - 1.5 : 0;
    this.network.absorb(GROUPS.round);
  }

  ofSuit(position: Position, suit: number): void {
    const { seat, myShare, theirShare } = this;
    const { bonus } = position.preset;
    const mine = position.expedition(seat, suit);
    const theirs = position.expedition(1 - seat, suit);
    const hidden = position.unseen(seat, suit);
    const ready = playable(position.hand(seat, suit), mine);
    const awaited = playable(hidden, mine);
    const theirReady = playable(position.shown(1 - seat, suit), theirs);
    const theirAwaited = playable(hidden, theirs);
    const profit = totalOf(mine) + totalOf(ready) + myShare * totalOf(awaited) - EXPEDITION_COST;
    const length = sizeOf(mine) + sizeOf(ready) + myShare * sizeOf(awaited);
    const theirProfit =
      totalOf(theirs) + totalOf(theirReady) + theirShare * totalOf(theirAwaited) - EXPEDITION_COST;
    const theirLength = sizeOf(theirs) + sizeOf(theirReady) + theirShare * sizeOf(theirAwaited);
    const top = position.topOfPile(suit);
    this.suit = suit;

    const x = this.network.inputs;
    // My expedition.
    x[S] = mine === 0 ? 1 : 0;
    x[S + 1] = investmentsIn(mine) / 1.5;
    x[S + 2] = sizeOf(mine) / 4;
    x[S + 3] = highest(mine) / 6;
    x[S + 4] = (totalOf(ready) * multiplierOf(mine)) / 20;
    x[S + 5] = sizeOf(above(ready, 0)) / 2;
    x[S + 6] = investmentsIn(ready);
    x[S + 7] = (myShare * totalOf(awaited) * multiplierOf(mine)) / 15;
    x[S + 8] = profit / 12;
    x[S + 9] = mine === 0 ? (totalOf(ready) - EXPEDITION_COST) / 12 : 0;
    x[S + 10] = bonusHope(length, bonus);
    x[S + 11] = sizeOf(mine) < bonus.cards && sizeOf(mine) + sizeOf(ready) >= bonus.cards ? 1 : 0;
    // The opponent's.
    x[S + 12] = theirs === 0 ? 1 : 0;
    x[S + 13] = investmentsIn(theirs) / 1.5;
    x[S + 14] = highest(theirs) / 6;
    x[S + 15] = theirProfit / 12;
    x[S + 16] = bonusHope(theirLength, bonus);
    x[S + 17] = sizeOf(theirReady) / 1.5;
    x[S + 18] = Math.min(position.spurned(1 - seat, suit), 2) / 1.5;
    // The pile, and investments yet to come.
    x[S + 19] = top === NO_CARD ? 0 : worth(valueIn(top), mine) / 8;
    x[S + 20] = top === NO_CARD ? 0 : worth(valueIn(top), theirs) / 8;
    x[S + 21] = sizeOf(playable(position.pile(suit), mine)) / 2;
    x[S + 22] = sizeOf(playable(position.pile(suit), theirs)) / 2;
    x[S + 23] = investmentsIn(awaited) * myShare;
    this.network.absorb(GROUPS.suit);
  }

  /** A card of the suit, wherever it lies. */
  ofCard(position: Position, value: number): void {
    const { seat, suit, myShare } = this;
    const mine = position.expedition(seat, suit);
    const theirs = position.expedition(1 - seat, suit);
    const hidden = position.unseen(seat, suit);
    const ready = playable(position.hand(seat, suit), mine);
    const forMe = worth(value, mine);
    const forThem = worth(value, theirs);
    const skipped = below(playable(hidden, mine), value);
    const theirSkipped = below(playable(hidden + position.shown(1 - seat, suit), theirs), value);
    const later = forMe === 0 ? 0 : above(ready, value);

    const x = this.network.inputs;
    x[C] = value === 0 ? 1 : 0;
    x[C + 1] = value / 5 - 1;
    // What playing it gains, and what it shuts out.
    x[C + 2] = forMe === 0 ? 1 : 0;
    x[C + 3] = forMe / 10;
    x[C + 4] = mine === 0 ? 0 : forMe / 10;
    x[C + 5] = sizeOf(skipped) * myShare;
    x[C + 6] = (totalOf(skipped) * myShare * multiplierOf(mine)) / 6;
    x[C + 7] = forMe !== 0 && above(skipped, 0) === 0 ? 1 : 0;
    x[C + 8] = Math.min(2, sizeOf(above(below(ready, value), 0)));
    x[C + 9] = value === 0 ? 0 : investmentsIn(ready);
    x[C + 10] = sizeOf(later) / 2;
    x[C + 11] = forMe !== 0 && sizeOf(later) >= position.laysLeft(seat) ? 1 : 0;
    x[C + 12] = sizeOf(below(playable(position.pile(suit), mine), value)) / 2;
    // What it offers the opponent.
    x[C + 13] = forThem === 0 ? 1 : 0;
    x[C + 14] = forThem / 10;
    x[C + 15] = theirs === 0 ? 0 : forThem / 10;
    x[C + 16] = theirs === 0 || forThem === 0 ? 0 : 1;
    x[C + 17] = theirs === 0 ? 0 : sizeOf(theirSkipped) / 3;
    this.network.absorb(GROUPS.card);
  }

  /** In place of a card: what the other hand holds of the suit. Only for a deal that was made up for a playout. */
  ofOtherHand(position: Position): void {
    const { seat, suit, myShare } = this;
    const mine = position.expedition(seat, suit);
    const theirs = position.expedition(1 - seat, suit);
    const theirHand = position.hand(1 - seat, suit);
    const ready = playable(position.hand(seat, suit), mine);
    const withheld = playable(theirHand, mine);
    const inDeck = playable(position.unseen(seat, suit) + position.shown(1 - seat, suit) - theirHand, mine);
    const share = Math.min(0.5, position.laysLeft(seat) / (position.deckSize + 3));
    const profit = totalOf(mine) + totalOf(ready) + share * totalOf(inDeck) - EXPEDITION_COST;
    const length = sizeOf(mine) + sizeOf(ready) + share * sizeOf(inDeck);
    const { bonus } = position.preset;

    const x = this.network.inputs;
    x[C] = position.mover === seat ? 1 : 0;
    x[C + 1] = (totalOf(withheld) * multiplierOf(mine)) / 20;
    x[C + 2] = sizeOf(withheld) / 2;
    x[C + 3] = (share * totalOf(inDeck) * multiplierOf(mine)) / 15;
    x[C + 4] = (share * sizeOf(inDeck)) / 2;
    x[C + 5] = (profit * (investmentsIn(ready) + share * investmentsIn(inDeck))) / 20;
    x[C + 6] = bonusHope(length, bonus);
    x[C + 7] = sizeOf(playable(theirHand, theirs)) / 2;
    x[C + 8] = totalOf(playable(theirHand, theirs)) / 15;
    x[C + 9] = sizeOf(mine) >= bonus.cards ? 1 : 0;
    x[C + 10] = (myShare * totalOf(below(inDeck, highest(ready))) * multiplierOf(mine)) / 10;
    x[C + 11] = mine === 0 ? Math.max(0, profit) / 12 : 0;
    this.network.absorb(GROUPS.card);
  }
}
