import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import loadWabt from "wabt";
import { range, sum } from "../../../lists";
import { seededRandom } from "../../../random";
import assembled from "./kernel.json" with { type: "json" };
import { Network } from "./network";
import { ask, SMALL, someQuery, someWeights } from "./testing/queries";

/** The same network in plain arithmetic. */
function plainAnswers(network, weights, { round, suits, cards }) {
  const rest = [...weights];
  const [roundContext, suitHidden, fromRound, fromSuits, feedback, suitRefined, ofSuit, ofCard, cardHidden] =
    network.weightMatrices.map(({ rows, width }) => {
      const matrix = rest.splice(0, rows * width);
      return (row) =>
        range(width).map((column) => sum(row.map((x, index) => x * matrix[index * width + column])));
    });
  const plus = (...rows) => rows[0].map((_, column) => sum(rows.map((row) => row[column])));
  const rectified = (...rows) => plus(...rows).map((x) => Math.max(0, x));

  const suitsHidden = suits.map((suit) => rectified(suitHidden(suit), roundContext(round)));
  const roundHidden = rectified(fromRound(round), fromSuits(plus(...suitsHidden)));
  const suitAnswers = suitsHidden.map((row) => ofSuit(rectified(suitRefined(row), feedback(roundHidden))));
  return cards.flatMap(({ suit, inputs }) => cardHidden(rectified(ofCard(inputs), suitAnswers[suit])));
}

test("kernel.json is kernel.wat, assembled", async () => {
  const source = readFileSync(new URL("kernel.wat", import.meta.url), "utf8");
  const { buffer } = (await loadWabt()).parseWat("kernel.wat", source).toBinary({});
  expect(assembled, "Run npm run assemble.").toBe(Buffer.from(buffer).toString("base64"));
});

test("the kernel agrees with plain arithmetic, query after query", () => {
  const random = seededRandom("network");
  const network = new Network(SMALL);
  const weights = someWeights(network, random);
  network.load(weights);
  for (const [suits, cards] of [
    [6, 78],
    [4, 1],
    [5, 9],
  ]) {
    const query = someQuery(suits, cards, random);
    expect(ask(network, query)).toEqual(
      plainAnswers(network, weights, query).map((x) => expect.closeTo(x, 3)),
    );
  }
});

test("weights for another shape are refused", () => {
  expect(() => new Network(SMALL).load([1, 2, 3])).toThrow(/has \d+ weights, not 3/);
});

test.each([{ hidden: 30 }, { inputs: { round: 513, suit: 1, card: 1 } }])(
  "a shape with %o is refused",
  (odd) => {
    expect(() => new Network({ ...SMALL, ...odd })).toThrow("A layer's width must be");
  },
);

test("a query with too many suits is refused", () => {
  expect(() => ask(new Network(SMALL), someQuery(7, 1, seededRandom("")))).toThrow("no room");
});
