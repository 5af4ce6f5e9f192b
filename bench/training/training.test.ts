import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { range, sum } from "../../engine/lists";
import { DRAW } from "../../engine/lost-cities/computer/action";
import { Network } from "../../engine/lost-cities/computer/network/network";
import {
  ask,
  SMALL,
  someQuery,
  someWeights,
} from "../../engine/lost-cities/computer/network/testing/queries";
import shipped from "../../engine/lost-cities/computer/weights.json" with { type: "json" };
import { policy } from "../../engine/lost-cities/computer/trained";
import { seededRandom } from "../../engine/random";
import { train } from "./course";
import { COURSES } from "./courses";
import { Learner } from "./learner";
import { traitsOfDraw } from "./luck";
import { dealPosition } from "./rounds";

test("a learner's gradient is how its answers change with each weight", () => {
  const random = seededRandom("slope");
  const [learner, network] = [new Learner(SMALL), new Network(SMALL)];
  const weights = someWeights(learner, random);
  const queries = range(12).map(() => someQuery(5, 3, random));
  const pushes = queries.map(() => range(3 * SMALL.cardAnswers).map(() => random() - 0.5));
  learner.load(weights);
  const saved = queries.map((query) => {
    ask(learner, someQuery(6, 2, random));
    ask(learner, query);
    return learner.save();
  });
  learner.learn((push) =>
    pushes.forEach((each, query) =>
      each.forEach((by, index) => push(learner.cardAnswers, saved[query].card + (index >> 2), index & 3, by)),
    ),
  );

  const gradient = learner.gradient();
  const NUDGE = 2e-4;
  let first = 0;
  for (const { rows, width } of network.weightMatrices) {
    const way = weights.map((_, index) =>
      index >= first && index < first + rows * width ? Math.sign(gradient[index]) : 0,
    );
    const [up, down] = [NUDGE, -NUDGE].map((nudge) => {
      network.load(weights.map((weight, index) => weight + nudge * way[index]));
      return sum(
        queries.flatMap((query, index) => ask(network, query).map((x, at) => x * pushes[index][at])),
      );
    });
    expect((up - down) / (2 * NUDGE) / sum(way.map((sign, index) => sign * gradient[index]))).toBeCloseTo(
      1,
      1,
    );
    first += rows * width;
  }
});

test("each trait of a draw averages zero over the deck", () => {
  const position = dealPosition("published", seededRandom("luck"));
  while (position.deckSize > 20 || position.mustLay) position.apply(policy.rate(position).best());
  const deck = [];
  for (const rest = position.clone(); rest.deckSize > 0; rest.apply(DRAW)) deck.push(rest.topOfDeck());
  const draws = deck.map((card) => {
    position.stack(position.deckSize - 1, card);
    return traitsOfDraw(position);
  });
  expect(draws[0].some((trait) => Math.abs(trait) > 0.5)).toBe(true);
  for (const trait of range(draws[0].length))
    expect(sum(draws.map((traits) => traits[trait]))).toBeCloseTo(0);
});

// A whole run takes an hour. This fails when the recipe, its arithmetic or the weights change without the others.
test("weights.json goes with these courses, and with the digits that their first steps give", async () => {
  const digest = createHash("sha256").update(JSON.stringify([COURSES, shipped]));
  let weights = null;
  for (const course of COURSES) {
    const terms = course.terms.map((term) => ({ ...term, steps: 2, rounds: 4 }));
    weights = await train({ ...course, terms }, weights, () => {});
    digest.update(weights.policy).update(weights.forecast);
  }
  expect(digest.digest("hex").slice(0, 16), "Run npm run train, then put the new digest here.").toBe(
    "e936120b8c9efce2",
  );
});
