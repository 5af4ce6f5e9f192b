import type { Seat } from "../../engine/game";
import { DRAW, kindIn, suitIn, TAKE, valueIn, type Action } from "../../engine/lost-cities/computer/action";
import { suspects } from "../../engine/lost-cities/computer/dealer";
import { Forecast, POINTS_A_UNIT } from "../../engine/lost-cities/computer/forecast";
import { holds, investmentsIn, scoreOf } from "../../engine/lost-cities/computer/holding";
import { Policy } from "../../engine/lost-cities/computer/policy";
import type { Position } from "../../engine/lost-cities/computer/position";
import type { Random } from "../../engine/random";
import type { Learner } from "./learner";
import { Luck, traitsOfDraw } from "./luck";
import type { Chooser } from "./rounds";

export type Learners = Record<"lay" | "draw" | "forecast" | "suspicion", Learner>;

export interface Lesson {
  /** Each seat's player, or null where the pupil plays. */
  players: (Chooser | null)[];
  /** Whether the pupil learns to copy those players. */
  imitates: boolean;
  /** The points that it pays for keeping its choices varied. */
  curiosity: number;
  /** How much of each later surprise is laid at a choice's door: the λ of TD(λ). */
  blame: number;
  /** The share of turns whose forecasts are corrected. Neighboring turns teach much the same. */
  studied: number;
}

interface Choice {
  learner: Learner;
  /** The answer that rated the first action. Drawing from the deck is rated by none. */
  firstAnswer: number;
  chances: number[];
  chosen: number;
  toll: number;
}

interface Turn {
  seat: Seat;
  firstAnswer: number;
  scores: number[];
  margin: number;
  choices: Choice[];
  /** The traits of the card that it drew from the deck, if it did. */
  drawn: number[];
}

/** The λ of TD(λ) for the forecast. */
const HINDSIGHT = 0.8;
/** A pile draw must gain this many points, so that nobody drags a round out for nothing. */
const TOLL = 0.15;
const IMITATION = 10;
const HANDS_STUDIED = 0.015;

/** Plays rounds, and corrects its networks by what happened: an actor and a critic, with advantages by GAE. */
export class Pupil {
  readonly policy: Policy;
  private readonly forecast: Forecast;
  private readonly luck = new Luck();

  constructor(
    private readonly learners: Learners,
    private readonly random: Random,
  ) {
    this.policy = new Policy(learners.lay, learners.draw);
    this.forecast = new Forecast(learners.forecast);
  }

  study(position: Position, lesson: Lesson): void {
    for (const learner of Object.values(this.learners)) learner.forget();
    const turns: Turn[] = [];
    while (position.deckSize > 0) turns.push(this.playTurn(position, lesson));

    const { suits, preset } = position;
    const targets = Array.from({ length: 2 * suits }, (_, index) =>
      scoreOf(position.expedition(index < suits ? 0 : 1, index % suits), preset),
    );
    let outcome = position.score(0) - position.score(1);
    let nextMargin = outcome;
    for (const { seat, firstAnswer, scores, margin, choices, drawn } of turns.reverse()) {
      const sign = seat === 0 ? 1 : -1;
      outcome -= sign * this.luck.explain(drawn, sign * (nextMargin - margin));
      nextMargin = margin;
      const advantage = sign * (outcome - margin);
      for (const choice of choices) {
        this.reinforce(choice, lesson.imitates ? IMITATION : advantage - choice.toll, lesson.curiosity);
      }
      outcome = margin + lesson.blame * (outcome - margin);
      const isStudied = this.random() < lesson.studied;
      for (let index = 0; index < scores.length; index++) {
        const score = scores[index] ?? 0;
        const error = (targets[index] ?? 0) - score;
        if (isStudied) this.learners.forecast.correct(firstAnswer + index, error / POINTS_A_UNIT);
        targets[index] = score + HINDSIGHT * error;
      }
    }
  }

  private playTurn(position: Position, { players, imitates }: Lesson): Turn {
    const seat = position.mover;
    const firstAnswer = this.learners.forecast.answers;
    const margin = this.forecast.margin(position, 0);
    const scores: number[] = [];
    for (let index = 0; index < 2 * position.suits; index++) scores.push(this.forecast.scores[index] ?? 0);
    const choices: Choice[] = [];
    let drawn: number[] = [];
    while (position.mover === seat && position.deckSize > 0) {
      if (this.random() < HANDS_STUDIED) this.guessHand(position);
      const taught = players[seat]?.(position);
      const action = taught === undefined || imitates ? this.choose(position, choices, taught) : taught;
      if (action === DRAW) drawn = traitsOfDraw(position);
      position.apply(action);
    }
    return { seat, firstAnswer, scores, margin, choices, drawn };
  }

  private choose(position: Position, choices: Choice[], taught?: Action): Action {
    const learner = position.mustLay ? this.learners.lay : this.learners.draw;
    const firstAnswer = learner.answers - (position.mustLay ? 0 : 1);
    const { actions, ratings, count } = this.policy.rate(position);
    const chances: number[] = [];
    let total = 0;
    for (let index = 0; index < count; index++) total += chances[index] = Math.exp(ratings[index] ?? 0);
    let chosen = 0;
    for (let index = 0, lot = this.random(); index < count; index++) {
      if (lot > 0) chosen = index;
      lot -= chances[index] = (chances[index] ?? 0) / total;
    }
    if (taught !== undefined) chosen = actions.subarray(0, count).indexOf(taught);
    const action = taught ?? actions[chosen] ?? 0;
    const toll = kindIn(action) === TAKE ? TOLL : 0;
    if (chosen >= 0 && count > 1) choices.push({ learner, firstAnswer, chances, chosen, toll });
    return action;
  }

  private reinforce(
    { learner, firstAnswer, chances, chosen }: Choice,
    advantage: number,
    curiosity: number,
  ): void {
    let entropy = 0;
    for (const chance of chances) if (chance > 1e-4) entropy -= chance * Math.log(chance);
    for (let index = learner === this.learners.draw ? 1 : 0; index < chances.length; index++) {
      const chance = chances[index] ?? 0;
      if (chance < 1e-3 && index !== chosen) continue;
      const push =
        advantage * (Number(index === chosen) - chance) - curiosity * chance * (Math.log(chance) + entropy);
      // Small pushes are made seldom and in full, which is the same on average and much quicker.
      if (Math.abs(push) >= 1) learner.correct(firstAnswer + index, push);
      else if (this.random() < Math.abs(push)) learner.correct(firstAnswer + index, Math.sign(push));
    }
  }

  private guessHand(position: Position): void {
    const { suspicion } = this.learners;
    const { mover } = position;
    suspicion.forget();
    suspects(suspicion, position, mover).forEach(({ card, rating }, answer) => {
      const suit = suitIn(card);
      const concealed = position.hand(1 - mover, suit) - position.shown(1 - mover, suit);
      const truth =
        valueIn(card) === 0
          ? investmentsIn(concealed) / investmentsIn(position.unseen(mover, suit))
          : Number(holds(concealed, valueIn(card)));
      suspicion.correct(answer, truth - 1 / (1 + Math.exp(-rating)));
    });
  }
}
