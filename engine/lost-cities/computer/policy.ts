import { codeOf, DISCARD, DRAW, PLAY, TAKE, valueIn, type Action } from "./action";
import { above, lowest } from "./holding";
import type { Network } from "./network";
import { Outlook } from "./outlook";
import type { Position } from "./position";

/** After this many turns of swapping discards the computer draws from the deck, so that a round moves on. */
const PATIENCE = 4;

const MAX_ACTIONS = 18;

/** Judges the mover's actions at a glance, from what the mover knows. A rating is a log of odds. */
export class Policy {
  readonly actions = new Int16Array(MAX_ACTIONS);
  readonly ratings = new Float64Array(MAX_ACTIONS);
  count = 0;
  private readonly laying: Outlook;
  private readonly drawing: Outlook;

  constructor(lay: Network, draw: Network) {
    this.laying = new Outlook(lay);
    this.drawing = new Outlook(draw);
  }

  /** Fills `actions` and `ratings`. */
  rate(position: Position): this {
    this.count = 0;
    if (position.mustLay) this.rateLays(position);
    else this.rateDraws(position);
    return this;
  }

  best(): Action {
    let best = 0;
    for (let index = 1; index < this.count; index++) {
      if ((this.ratings[index] ?? 0) > (this.ratings[best] ?? 0)) best = index;
    }
    return this.actions[best] ?? DRAW;
  }

  private rateLays(position: Position): void {
    const { laying } = this;
    laying.round(position, position.mover);
    for (let suit = 0; suit < position.suits; suit++) {
      let rest = position.hand(position.mover, suit);
      if (rest !== 0) laying.ofSuit(position, suit);
      while (rest !== 0) {
        const value = lowest(rest);
        const card = codeOf(suit, value);
        laying.ofCard(position, value);
        if (position.mayPlay(card)) this.offer(PLAY + card, laying.network.output(0));
        if (position.mayDiscard(card)) this.offer(DISCARD + card, laying.network.output(1));
        rest = above(rest, value);
      }
    }
  }

  private rateDraws(position: Position): void {
    const { drawing } = this;
    this.offer(DRAW, 0);
    if (position.idleTurns >= PATIENCE) return;
    for (let suit = 0; suit < position.suits; suit++) {
      const card = position.topOfPile(suit);
      if (!position.mayTake(card)) continue;
      if (this.count === 1) drawing.round(position, position.mover);
      drawing.ofSuit(position, suit);
      drawing.ofCard(position, valueIn(card));
      this.offer(TAKE + card, drawing.network.output(0));
    }
  }

  private offer(action: Action, rating: number): void {
    this.actions[this.count] = action;
    this.ratings[this.count++] = rating;
  }
}
