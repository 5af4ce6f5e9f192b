import type { Seat } from "../../game";
import type { Network, Shape } from "./network/network";
import { INPUTS, Features } from "./features";
import type { Position } from "./position";

export const FORECAST_SHAPE: Shape = { inputs: INPUTS, hidden: 96, suitAnswers: 12, cardAnswers: 0 };

/**
 * What the network answers about a suit: what the mover's lead in it will yet gain, and the log of that figure's
 * variance. The rest price the luck of a draw, which only training needs.
 */
export const ANSWERS = { gain: 0, logVariance: 1, firstPrice: 2 } as const;
/** The points that one unit of an answer stands for. */
export const POINTS_A_UNIT = 15;
/** No suit is foretold more surely than this. */
const LEAST_VARIANCE = 0.5;

/** Foretells how a round will end at the start of a turn, from both hands but not from the order of the deck. */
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
   * Both seats are taken to play by the policy, unless training names a sparring partner's. Left to guess who is who,
   * the network marks down every move that a partner would make.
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
