import { deckOf } from "../../engine/cards";
import type { Action } from "../../engine/lost-cities/computer/action";
import type { Position } from "../../engine/lost-cities/computer/position";
import { emptyPosition, encode } from "../../engine/lost-cities/computer/translate";
import { PRESET_NAMES, presets, type PresetName } from "../../engine/lost-cities/presets";
import { mixed, seededRandom, type Random } from "../../engine/random";

export type Chooser = (position: Position) => Action;

const DECKS = new Map(
  PRESET_NAMES.map((name) => {
    const preset = presets[name];
    return [name, deckOf(preset.suits, preset.ranks).map((card) => encode(card, preset))];
  }),
);

export function dealPosition(name: PresetName, random: Random, handSize = presets[name].handSize): Position {
  const position = emptyPosition(presets[name]);
  const deck = mixed(DECKS.get(name) ?? [], random);
  deck.splice(0, 2 * handSize).forEach((card, index) => position.give(index % 2, card));
  deck.forEach((card, index) => position.stack(index, card));
  position.deckSize = deck.length;
  return position;
}

/** Plays each deal from both seats on the fast `Position` rules. Returns the first player's mean lead. */
export function spar(name: PresetName, first: Chooser, second: Chooser, deals: number, seed: string): number {
  const random = seededRandom(seed);
  let margin = 0;
  for (let deal = 0; deal < deals; deal++) {
    const dealt = dealPosition(name, random);
    for (const seat of [0, 1]) {
      const position = dealt.clone();
      while (position.deckSize > 0) position.apply((position.mover === seat ? first : second)(position));
      const lead = position.score(seat) - position.score(1 - seat);
      margin += lead;
    }
  }
  return margin / (2 * deals);
}
