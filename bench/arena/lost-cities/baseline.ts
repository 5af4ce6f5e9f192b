import type { Seat } from "../../../engine/game";
import { DRAW, valueIn, type Action } from "../../../engine/lost-cities/computer/action";
import {
  investmentsIn,
  multiplierOf,
  playable,
  single,
  sizeOf,
  totalOf,
} from "../../../engine/lost-cities/computer/holding";
import { NO_CARD, type Position } from "../../../engine/lost-cities/computer/position";
import { EXPEDITION_COST } from "../../../engine/lost-cities/expedition";
import { legalActions } from "./legal";

// The fixed opponent that the arena measures strength against. Do not change its play: a test pins its moves.

export type Style = Record<
  /** The share of its playable cards that it expects to get played. */
  | "held"
  /** That share shrinks once it has fewer than this many turns for each such card. */
  | "turnsACard"
  /** The weight of the playable cards that it has not seen but may draw. */
  | "unseen"
  /** How much an expedition counts before it is opened. */
  | "unopened"
  /** How much an investment counts while it is still held. */
  | "investment"
  /** The weight of the bonus for a long expedition. */
  | "bonus"
  /** The penalty for each point that a pile's top card offers the opponent, in an open and an unopened expedition. */
  | "offer"
  | "offerUnopened"
  /** The points that it expects of a card from the deck. */
  | "deck"
  /** That expectation shrinks once it has fewer turns left than this. */
  | "deckTurns"
  /** At 1 it counts its remaining turns exactly. At 0 it takes half of both seats' turns. */
  | "parity",
  number
>;

/** From `npm run tune-baseline`. */
export const BASELINE: Record<"layFirst" | "drawFirst", Style> = {
  layFirst: {
    held: 0.8,
    turnsACard: 0.55,
    unseen: 0.81,
    unopened: 1.11,
    investment: 0.81,
    bonus: 0.62,
    offer: 0.69,
    offerUnopened: 0.29,
    deck: 8.31,
    deckTurns: 1.72,
    parity: -0.02,
  },
  drawFirst: {
    held: 0.87,
    turnsACard: 0.98,
    unseen: 0.65,
    unopened: 0.85,
    investment: 0.96,
    bonus: 1.3,
    offer: 1.57,
    offerUnopened: 0.83,
    deck: 17.19,
    deckTurns: 2.96,
    parity: 0.03,
  },
};

const INVESTMENT_OFFER = 5;

function offered(position: Position, opponent: Seat, suit: number, style: Style): number {
  const top = position.topOfPile(suit);
  const expedition = position.expedition(opponent, suit);
  if (top === NO_CARD || playable(single(valueIn(top)), expedition) === 0) return 0;
  const points = (valueIn(top) || INVESTMENT_OFFER) * multiplierOf(expedition);
  return points * (expedition === 0 ? style.offerUnopened : style.offer);
}

function turnsLeft(position: Position, seat: Seat, { parity }: Style): number {
  const own = position.laysLeft(seat);
  return own === 0 ? 0 : own + ((1 - parity) * (position.laysLeft(1 - seat) - own)) / 2;
}

/** The seat's projected final score, less what the pile tops offer the opponent. */
function project(position: Position, seat: Seat, style: Style): number {
  const { bonus } = position.preset;
  let unseen = 0;
  let waiting = 0;
  for (let suit = 0; suit < position.suits; suit++) {
    const expedition = position.expedition(seat, suit);
    unseen += sizeOf(position.unseen(seat, suit));
    if (expedition !== 0) waiting += sizeOf(playable(position.hand(seat, suit), expedition));
  }
  const turns = turnsLeft(position, seat, style);
  const heldPart = style.held * Math.min(1, turns / (style.turnsACard * (waiting + 1)));
  const unseenPart = (style.unseen * Math.max(0, turns - 1)) / (unseen + 1);

  let total = 0;
  for (let suit = 0; suit < position.suits; suit++) {
    const laid = position.expedition(seat, suit);
    const held = playable(position.hand(seat, suit), laid);
    const hoped = playable(position.unseen(seat, suit), laid);
    const profit = totalOf(laid) + heldPart * totalOf(held) + unseenPart * totalOf(hoped) - EXPEDITION_COST;
    const length = sizeOf(laid) + heldPart * sizeOf(held) + unseenPart * sizeOf(hoped);
    const multiplier =
      multiplierOf(laid) + (profit > 0 ? style.investment * heldPart * investmentsIn(held) : 0);
    const bonusChance =
      sizeOf(laid) >= bonus.cards
        ? 1
        : style.bonus * Math.max(0, Math.min(1, (length + 3 - bonus.cards) / 4));
    const score = profit * multiplier + bonusChance * bonus.points;
    total += laid === 0 ? style.unopened * Math.max(0, score) : score;
    total -= offered(position, 1 - seat, suit, style);
  }
  return total;
}

/** Finds the best way to finish the turn. Returns its first action and its projected score. */
function plan(
  position: Position,
  style: Style,
  spare: readonly Position[],
): { action: Action; value: number } {
  const seat = position.mover;
  const next = spare[position.mustLay ? 0 : 1] ?? position.clone();
  const best = { action: DRAW, value: -Infinity };
  for (const action of legalActions(position)) {
    next.copy(position);
    if (action === DRAW) next.drawUnseen();
    else next.apply(action);
    const goesOn = next.mover === seat && next.deckSize > 0;
    const drawn =
      action === DRAW ? style.deck * Math.min(1, turnsLeft(next, seat, style) / style.deckTurns) : 0;
    const value = drawn + (goesOn ? plan(next, style, spare).value : project(next, seat, style));
    if (value > best.value) {
      best.action = action;
      best.value = value;
    }
  }
  return best;
}

export function baselineStyle({ preset }: Position): Style {
  return preset.drawFirst ? BASELINE.drawFirst : BASELINE.layFirst;
}

/** Looks one turn ahead. */
export function baselineAction(position: Position, style = baselineStyle(position)): Action {
  return plan(position, style, [position.clone(), position.clone()]).action;
}
