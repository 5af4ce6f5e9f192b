import { ofSuit, rankOf, type Card } from "../cards";
import { sum } from "../lists";
import type { Preset } from "./presets";

export const EXPEDITION_COST = 20;

/** A card's number. Investments (X, or a court card) have none, and count 0. */
export function valueOf(card: Card): number {
  const rank = rankOf(card);
  return rank === "A" ? 1 : Number(rank) || 0;
}

export function isInvestment(card: Card): boolean {
  return valueOf(card) === 0;
}

export function mayExtend(expedition: readonly Card[], card: Card): boolean {
  const last = expedition.at(-1);
  return !last || isInvestment(last) || valueOf(card) > valueOf(last);
}

/** An expedition's score, step by step. */
export interface Reckoning {
  numbers: number;
  cost: number;
  multiplier: number;
  bonus: number;
  score: number;
}

export function reckon(expedition: readonly Card[], preset: Preset): Reckoning {
  const numbers = sum(expedition.map(valueOf));
  const cost = expedition.length > 0 ? EXPEDITION_COST : 0;
  const multiplier = 1 + expedition.filter(isInvestment).length;
  const bonus = expedition.length >= preset.bonus.cards ? preset.bonus.points : 0;
  return { numbers, cost, multiplier, bonus, score: (numbers - cost) * multiplier + bonus };
}

export function scoreExpedition(expedition: readonly Card[], preset: Preset): number {
  return reckon(expedition, preset).score;
}

/** The total of all the cards that one player has played. */
export function scorePlayed(played: readonly Card[], preset: Preset): number {
  return sum(preset.suits.map((suit) => scoreExpedition(ofSuit(played, suit), preset)));
}
