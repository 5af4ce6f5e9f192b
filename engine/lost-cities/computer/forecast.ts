import type { Seat } from "../../game";
import { scoreOf } from "./holding";
import type { Network } from "./network";
import { Outlook } from "./outlook";
import type { Position } from "./position";

/** The points that one unit of the network's output stands for. */
export const POINTS_A_UNIT = 20;

/** Foretells final scores at the start of a turn, from both hands but not from the order of the deck. */
export class Forecast {
  /** Each expedition's final score, seat after seat, as of the last `margin`. */
  readonly scores = new Float64Array(12);
  private readonly outlook: Outlook;

  constructor(network: Network) {
    this.outlook = new Outlook(network);
  }

  margin(position: Position, seat: Seat): number {
    const lead = this.total(position, 0) - this.total(position, 1);
    return seat === 0 ? lead : -lead;
  }

  private total(position: Position, seat: Seat): number {
    const { outlook } = this;
    let total = 0;
    outlook.round(position, seat);
    for (let suit = 0; suit < position.suits; suit++) {
      outlook.ofSuit(position, suit);
      outlook.ofOtherHand(position);
      const score =
        scoreOf(position.expedition(seat, suit), position.preset) + POINTS_A_UNIT * outlook.network.output(0);
      this.scores[seat * position.suits + suit] = score;
      total += score;
    }
    return total;
  }
}
