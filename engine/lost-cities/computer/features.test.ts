import { expect, test } from "vitest";
import { range } from "../../lists";
import { seededRandom } from "../../random";
import { lostCities as game } from "../game";
import { PRESET_NAMES } from "../presets";
import { codeOf } from "./action";
import { dealUnseen, rateUnseen } from "./dealer";
import { INPUTS, Features } from "./features";
import { level, playedRound } from "./testing/rounds";
import { policy } from "./trained";
import { moveFor, positionOf } from "./translate";

function viewsIn(preset) {
  const { states, moves } = playedRound({ preset }, [level("casual"), level("beginner")], "features");
  return moves.map(([seat], index) => game.view(states[index], seat));
}

function ratings(position) {
  const { ratings, count } = policy.rate(position);
  return [...ratings.subarray(0, count)];
}

test.each(PRESET_NAMES)("each row is filled to its width with modest numbers, on %s", (preset) => {
  for (const position of viewsIn(preset).map(positionOf)) {
    const cells = new Float32Array(300).fill(NaN);
    const features = new Features(
      { cells, begin: () => 0, addSuit: () => 100, addCard: () => 200 },
      "own hand",
    );
    features.describe(position);
    features.ofCard(position, codeOf(0, 7));
    const filled = [0, 100, 200].map(
      (row) => cells.subarray(row, row + 100).filter((x) => Math.abs(x) < 20).length,
    );
    expect(filled).toEqual([INPUTS.round, INPUTS.suit, INPUTS.card]);
  }
});

test("in a playout, the policy sees neither the other hand nor the deck", () => {
  const random = seededRandom("peek");
  for (const known of viewsIn("published").map(positionOf)) {
    const dealt = dealUnseen(known, known.mover, rateUnseen(policy.network, known, known.mover), random);
    expect(ratings(dealt)).toEqual(ratings(known));
  }
});

test("the policy treats the suits alike", () => {
  const swapped = (thing) =>
    JSON.parse(
      JSON.stringify(thing).replace(
        /([\dX ])([YR])"/g,
        (_, rank, suit) => `${rank}${suit === "Y" ? "R" : "Y"}"`,
      ),
    );
  const rated = (view) => {
    const found = ratings(positionOf(view));
    return range(found.length).map((index) => [moveFor(view, policy.actions[index]), found[index]]);
  };
  for (const view of viewsIn("published").filter((_, index) => index % 7 === 0)) {
    const expected = swapped(rated(view)).map(([move, rating]) => [move, expect.closeTo(rating, 2)]);
    expect(Object.fromEntries(rated(swapped(view)))).toEqual(Object.fromEntries(expected));
  }
});
