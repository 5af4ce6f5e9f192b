import type { Seat } from "../../game";
import type { Network, Shape } from "./network/network";
import { INPUTS, Features } from "./features";
import type { Position } from "./position";

export const FORECAST_SHAPE: Shape = { inputs: INPUTS, hidden: 96, suitAnswers: 12, cardAnswers: 0 };

/**
 * The network's output columns for a suit: how much the mover's lead in it will still grow, and the log of that
 * figure's variance. The columns from `firstPrice` on value the luck of a draw, and only training reads them.
 */
export const ANSWERS = { gain: 0, logVariance: 1, firstPrice: 2 } as const;
/** The points that one unit of an answer stands for. */
export const POINTS_A_UNIT = 15;
/** A floor on each suit's predicted variance. */
const LEAST_VARIANCE = 0.5;

/** Predicts a round's final score at the start of a turn. It sees both hands, but not the order of the deck. */
export class Forecast {
  /** The mover's final lead in each suit, and its variance. */
  readonly leads = new Float64Array(6);
  readonly variances = new Float64Array(6);
  /** The same for all suits together. */
  lead = 0;
  variance = 0;
  private readonly features: Features;

  constructor(private readonly network: Network) {
    this.features = new Features(network, "both hands");
  }

  /**
   * Assumes that both seats follow the policy, unless training names the sparring partner's seat. If the network had
   * to guess that seat, it would undervalue every move that looks like a sparring partner's.
   */
  predict(position: Position, partner: Seat | null = null): this {
    const { mover } = position;
    const answers = this.network.suitAnswers;
    this.features.sparringSign = partner === null ? 0 : partner === mover ? -1 : 1;
    this.features.describe(position);
    this.network.forward();
    this.lead = this.variance = 0;
    for (let suit = 0; suit < position.suits; suit++) {
      const now = position.leadIn(mover, suit);
      this.lead += this.leads[suit] = now + POINTS_A_UNIT * answers.read(suit, ANSWERS.gain);
      this.variance += this.variances[suit] =
        LEAST_VARIANCE + POINTS_A_UNIT * POINTS_A_UNIT * Math.exp(answers.read(suit, ANSWERS.logVariance));
    }
    return this;
  }
}
