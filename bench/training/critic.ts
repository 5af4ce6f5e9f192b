import { clamp } from "../../engine/lost-cities/computer/clamp";
import { ANSWERS, Forecast, FORECAST_SHAPE, POINTS_A_UNIT } from "../../engine/lost-cities/computer/forecast";
import type { Position } from "../../engine/lost-cities/computer/position";
import { chanceOf, worthOf } from "../../engine/lost-cities/computer/worth";
import type { Seat } from "../../engine/game";
import { at, sum } from "../../engine/lists";
import { Learner, type SavedRows, type AddError } from "./learner";
import { TRAITS, traitsOfDraw } from "./luck";

/** The forecast at the start of a turn, and the luck of that turn's draw. Both are by suit, from seat 0's side. */
interface Turn {
  sign: number;
  saved: SavedRows | null;
  leads: number[];
  variances: number[];
  luck: number[];
  traits: number[];
}

/** The λ of TD(λ): how much of each later turn's error is passed back to a forecast. */
const LAMBDA = 0.85;
/** For the variance output: its λ, the weight of its errors relative to the lead's, and the limit on one error. */
const VARIANCE_LAMBDA = 0.85;
const VARIANCE_WEIGHT = 0.15;
const MAX_VARIANCE_ERROR = 8;
/** A variance's error is divided by the variance plus this, so that small variances do not dominate. */
const SMALL_VARIANCE = 10;

function worth(lead: number, variance: number): number {
  return worthOf(chanceOf(lead, variance), lead);
}

/** The forecast network during training: the critic, which tells the actor what each turn gained. */
export class Critic {
  readonly learner = new Learner(FORECAST_SHAPE);
  private readonly forecast = new Forecast(this.learner);
  private readonly prices = new Float64Array(6 * TRAITS);
  private turns: Turn[] = [];

  /**
   * Call at the start of each turn. Neighboring turns are much alike, so only those with `isStudied` are trained on.
   */
  watch(position: Position, partner: Seat | null, isStudied: boolean): void {
    const { leads, variances } = this.forecast.predict(position, partner);
    const turn: Turn = {
      sign: 1 - 2 * position.mover,
      saved: null,
      leads: [],
      variances: [],
      luck: [],
      traits: [],
    };
    for (let suit = 0; suit < position.suits; suit++) {
      turn.leads.push(turn.sign * (leads[suit] ?? 0));
      turn.variances.push(variances[suit] ?? 0);
      for (let trait = 0; trait < TRAITS; trait++) {
        this.prices[suit * TRAITS + trait] = this.learner.suitAnswers.read(suit, ANSWERS.firstPrice + trait);
      }
    }
    if (isStudied) turn.saved = this.learner.save();
    this.turns.push(turn);
  }

  /** Call before a draw from the deck. */
  watchDraw(position: Position): void {
    const turn = at(this.turns, -1);
    turn.traits = traitsOfDraw(position);
    for (let suit = 0; suit < position.suits; suit++) {
      let luck = 0;
      for (let trait = suit * TRAITS; trait < (suit + 1) * TRAITS; trait++) {
        luck += (turn.traits[trait] ?? 0) * (this.prices[trait] ?? 0);
      }
      turn.luck.push(turn.sign * POINTS_A_UNIT * luck);
    }
  }

  /**
   * Trains on the finished round. Returns each turn's advantage: what it gained its player, less the luck of the
   * draw.
   */
  learn(end: Position, blame: number): number[] {
    this.learner.learn((addError) => {
      for (let suit = 0; suit < end.suits; suit++) this.correct(end, suit, addError);
    });
    const gains = this.gains(end, blame);
    this.turns = [];
    return gains;
  }

  private gains(end: Position, blame: number): number[] {
    let next = worth(end.score(0) - end.score(1), 0);
    let gain = 0;
    const gains = this.turns
      .toReversed()
      .map(({ sign, leads, variances, luck }) => {
        const [lead, variance] = [sum(leads), sum(variances)];
        const now = worth(lead, variance);
        // Convert luck to worth by the slope before the draw. That does not depend on the card, so luck still
        // averages zero.
        const slope = (worth(lead + 3, variance) - worth(lead - 3, variance)) / 6;
        gain = next - now - slope * sum(luck) + blame * gain;
        next = now;
        return sign * gain;
      })
      .reverse();
    // A gain common to all turns is only the forecast's bias toward the mover, so subtract the mean.
    const bias = sum(gains) / gains.length;
    return gains.map((gain) => gain - bias);
  }

  private correct(end: Position, suit: number, addError: AddError): void {
    const answers = this.learner.suitAnswers;
    let next = end.leadIn(0, suit);
    let error = 0;
    let spread = 1;
    for (const { sign, saved, leads, variances, luck, traits } of this.turns.toReversed()) {
      const variance = variances[suit] ?? 0;
      const surprise = next - (leads[suit] ?? 0);
      const unexplained = surprise - (luck[suit] ?? 0);
      // A change that later turns reverse was noise in the forecast, so it must not count as variance.
      spread += surprise * (surprise + 2 * error);
      error = unexplained + LAMBDA * error;
      if (saved) {
        const row = saved.suit + suit;
        const varianceError = clamp((spread - variance) / (variance + SMALL_VARIANCE), MAX_VARIANCE_ERROR);
        addError(answers, row, ANSWERS.gain, (sign * error) / POINTS_A_UNIT);
        addError(answers, row, ANSWERS.logVariance, VARIANCE_WEIGHT * varianceError);
        for (let trait = 0; trait < TRAITS && traits.length > 0; trait++) {
          const by = (sign * unexplained * (traits[suit * TRAITS + trait] ?? 0)) / POINTS_A_UNIT;
          addError(answers, row, ANSWERS.firstPrice + trait, by);
        }
      }
      next = leads[suit] ?? 0;
      spread = variance + VARIANCE_LAMBDA * (spread - variance);
    }
  }
}
