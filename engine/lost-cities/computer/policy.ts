import { codeOf, DISCARD, DRAW, kindIn, PLAY, TAKE, type Action, type Code } from "./action";
import { above, lowest } from "./holding";
import type { Network, Shape } from "./network/network";
import { INPUTS, Features } from "./features";
import type { Position } from "./position";

export const POLICY_SHAPE: Shape = { inputs: INPUTS, hidden: 64, suitAnswers: 64, cardAnswers: 4 };

/**
 * The network's output columns for a card: how good it is to play, discard or take, and whether the opponent holds
 * it.
 */
export const ANSWERS = { play: 0, discard: 1, take: 2, inOtherHand: 3 } as const;

/**
 * After this many turns of swapping discards, the computer stops stalling. It then takes from a pile only after
 * playing a card or, where the draw comes first, only a card that it can play.
 */
const PATIENCE = 4;

const MAX_ACTIONS = 18;

function dawdles(position: Position, card: Code): boolean {
  if (position.idleTurns < PATIENCE) return false;
  return position.preset.drawFirst ? !position.mayPlay(card) : kindIn(position.opening) === DISCARD;
}

/** Rates the mover's actions with no search, from what the mover knows. Ratings are log odds. */
export class Policy {
  readonly actions = new Int16Array(MAX_ACTIONS);
  readonly ratings = new Float64Array(MAX_ACTIONS);
  /** For each action, the row and the column of the output that rated it. `DRAW` has neither, and is always rated 0. */
  readonly rows = new Int8Array(MAX_ACTIONS);
  readonly answers = new Int8Array(MAX_ACTIONS);
  count = 0;
  private readonly features: Features;

  constructor(readonly network: Network) {
    this.features = new Features(network, "own hand");
  }

  /** Fills `actions` and `ratings`. */
  rate(position: Position): this {
    const { network, ratings } = this;
    this.count = 0;
    if (position.mustLay) this.listLays(position);
    else this.listDraws(position);
    if (this.count > 1) network.forward();
    // When drawing, action 0 is `DRAW`. When laying, the loop overwrites this.
    ratings[0] = 0;
    for (let index = position.mustLay ? 0 : 1; index < this.count; index++) {
      ratings[index] = network.cardAnswers.read(this.rows[index] ?? 0, this.answers[index] ?? 0);
    }
    return this;
  }

  best(): Action {
    let best = 0;
    for (let index = 1; index < this.count; index++) {
      if ((this.ratings[index] ?? 0) > (this.ratings[best] ?? 0)) best = index;
    }
    return this.actions[best] ?? DRAW;
  }

  private listLays(position: Position): void {
    this.features.describe(position);
    for (let suit = 0, row = 0; suit < position.suits; suit++) {
      for (
        let rest = position.hand(position.mover, suit);
        rest !== 0;
        rest = above(rest, lowest(rest)), row++
      ) {
        const card = codeOf(suit, lowest(rest));
        this.features.ofCard(position, card);
        if (position.mayPlay(card)) this.offer(PLAY + card, row, ANSWERS.play);
        if (position.mayDiscard(card)) this.offer(DISCARD + card, row, ANSWERS.discard);
      }
    }
  }

  private listDraws(position: Position): void {
    this.offer(DRAW, 0, 0);
    for (let suit = 0, row = 0; suit < position.suits; suit++) {
      const card = position.topOfPile(suit);
      if (!position.mayTake(card) || dawdles(position, card)) continue;
      if (row === 0) this.features.describe(position);
      this.features.ofCard(position, card);
      this.offer(TAKE + card, row++, ANSWERS.take);
    }
  }

  private offer(action: Action, row: number, answer: number): void {
    this.actions[this.count] = action;
    this.rows[this.count] = row;
    this.answers[this.count++] = answer;
  }
}
