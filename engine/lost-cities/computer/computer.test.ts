import { describe, expect, test } from "vitest";
import { LEVELS } from "../../computer";
import { range, sum } from "../../lists";
import { seededRandom } from "../../random";
import { totalsOf } from "../board";
import { lostCities as game } from "../game";
import { HAND_SIZES, PRESET_NAMES } from "../presets";
import { computer } from "./index";
import { atRandom, dawdler, level, playedRound } from "./testing/rounds";
import { policy } from "./trained";
import { moveFor, positionOf } from "./translate";

function averageLead(first, second, deals) {
  const leads = range(deals).flatMap((deal) =>
    [0, 1].map((seat) => {
      const players = seat === 0 ? [first, second] : [second, first];
      const totals = totalsOf(
        playedRound({ preset: "published" }, players, `deal ${deal}`).states.at(-1).board,
      );
      return totals[seat] - totals[1 - seat];
    }),
  );
  return sum(leads) / leads.length;
}

describe.each(PRESET_NAMES)("on %s", (preset) => {
  test.each(HAND_SIZES)("every level makes legal moves with a hand of %i", (handSize) => {
    let asked = 0;
    const seldomExpert = (view, random) => level(++asked % 25 === 0 ? "expert" : "casual")(view, random);
    const { moves } = playedRound(
      { preset, handSize },
      [seldomExpert, level("beginner")],
      `${preset} ${handSize}`,
    );
    expect(moves.length).toBeLessThan(220);
  });

  test("a round ends in good time against someone who never wants it to", () => {
    const { moves } = playedRound({ preset }, [level("casual"), dawdler], "slow");
    expect(moves.length).toBeLessThan(400);
  });
});

test("casual beats beginner, and beginner beats random play", () => {
  expect(averageLead(level("casual"), level("beginner"), 15)).toBeGreaterThan(10);
  expect(averageLead(level("beginner"), atRandom, 5)).toBeGreaterThan(30);
});

test.each(LEVELS)(
  "%s repeats its move for the same view and seed, whatever it was asked in between",
  (name) => {
    const { states, moves } = playedRound(
      { preset: "published" },
      [level("casual"), level("casual")],
      "repeat",
    );
    const answer = (index) =>
      computer.move(game.view(states[index], moves[index][0]), name, seededRandom("same"));
    const indexes = [0, 31, 60, 80];
    expect(indexes.map(answer)).toEqual(indexes.toReversed().map(answer).toReversed());
  },
);

test("when the expert ends a round, its last card scores all that it can, though the policy's may not", () => {
  const lastTurn = (view, random) => level(view.board.deckSize === 1 ? "expert" : "beginner")(view, random);
  let missedByPolicy = 0;
  for (const deal of range(12)) {
    const { states, moves } = playedRound({ preset: "published" }, [lastTurn, lastTurn], `end ${deal}`);
    const [state, [seat, move]] = [states.at(-3), moves.at(-2)];
    const scoreAfter = (move) => totalsOf(game.play(state, seat, move).value.board)[seat];
    const most = Math.max(...game.legalMoves(state, seat).map(scoreAfter));
    expect(scoreAfter(move), `deal ${deal}: ${move}`).toBe(most);
    const view = game.view(state, seat);
    missedByPolicy += most - scoreAfter(moveFor(view, policy.rate(positionOf(view)).best()));
  }
  expect(missedByPolicy, "These deals no longer need the search. Choose others.").toBeGreaterThan(0);
});

test("a spectator's view is refused", () => {
  const { deal } = playedRound({}, [level("casual"), level("casual")], "watch");
  expect(() => computer.move(game.view(deal, null), "casual", seededRandom(""))).toThrow(
    "A spectator has no hand",
  );
});
