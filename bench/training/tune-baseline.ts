import type { PresetName } from "../../engine/lost-cities/presets";
import { seededRandom } from "../../engine/random";
import { baselineAction, type Style } from "../arena/lost-cities/baseline";
import { spar } from "./rounds";

// Finds the baseline's constants by simultaneous perturbation: two opposite variations play each other, and the
// constants move toward the winner.

const STEPS = 4000;
const DEALS = 6;
const GUESS: Style = {
  held: 0.8,
  turnsACard: 0.9,
  unseen: 0.75,
  unopened: 1,
  investment: 0.6,
  bonus: 0.8,
  offer: 1.1,
  offerUnopened: 0.4,
  deck: 8,
  deckTurns: 3,
  parity: 0.5,
};
const REACH: Style = {
  held: 0.04,
  turnsACard: 0.2,
  unseen: 0.07,
  unopened: 0.1,
  investment: 0.15,
  bonus: 0.15,
  offer: 0.15,
  offerUnopened: 0.1,
  deck: 1.5,
  deckTurns: 0.7,
  parity: 0.3,
};
const KEYS = Object.keys(GUESS) as (keyof Style)[];

function styleOf(value: (key: keyof Style) => number): Style {
  return Object.fromEntries(KEYS.map((key) => [key, value(key)])) as Style;
}

function tune(preset: PresetName): Style {
  const random = seededRandom(`tune ${preset}`);
  let style = GUESS;
  for (let step = 0; step < STEPS; step++) {
    const nudge = styleOf((key) => (random() < 0.5 ? -REACH[key] : REACH[key]));
    const moved = (by: number): Style => styleOf((key) => style[key] + by * nudge[key]);
    const [up, down] = [moved(1), moved(-1)];
    const margin = spar(
      preset,
      (position) => baselineAction(position, up),
      (position) => baselineAction(position, down),
      DEALS,
      `tune ${step}`,
    );
    style = moved(margin * 0.008 * (1 - step / STEPS));
  }
  return styleOf((key) => Number(style[key].toFixed(2)));
}

console.log({ layFirst: tune("published"), drawFirst: tune("draw-first") });
