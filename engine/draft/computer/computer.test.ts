import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lookupOf, idOf } from "../../house-rules/computer/lookup";
import { appraisalOf } from "../../house-rules/computer/weighing";
import { DRAFT_KINDS } from "../../house-rules/rule";
import { range } from "../../lists";
import { seededRandom } from "../../random";
import { dealt, playedOn } from "../../testing/cards";
import {
  atLevel,
  atRandom,
  computerProperties,
  longRuleLists,
  playedRound,
  reviewed,
} from "../../testing/computers";
import { draft } from "../game";
import { handOf } from "../state";
import { computer } from ".";
import { analyst } from "./analyst";
import { groupsOf } from "./groups";
import { Solver, winnerOf } from "./solver";
import { DEEP, weigh } from "./weigh";

const options = fc.record({
  packSize: fc.constantFrom(5, 7),
  fromMemory: fc.boolean(),
  rules: longRuleLists(DRAFT_KINDS),
});
const [random, expert] = [atRandom(draft), atLevel(draft, computer, "expert")];

computerProperties(draft, computer, analyst, options);

function forRandomRounds(numRuns, check) {
  const property = fc.property(options, fc.integer(draft.players), fc.nat(), (asked, players, seed) =>
    check(playedRound(draft, asked, Array(players).fill(random), seed, seed % players)),
  );
  fc.assert(property, { seed: 6, numRuns, endOnFailure: true });
}

test("in the play, a seat's groups account for every card of each other hand", () => {
  forRandomRounds(40, ({ states, players }) => {
    for (const state of states.slice(5 * players)) {
      const groups = groupsOf(draft.view(state, 0));
      for (const seat of range(players).slice(1)) {
        const hand = handOf(state, seat).map(idOf);
        const shares = groups.map(
          ({ locations }) => locations.filter((location) => location === seat).length,
        );
        expect(groups.map(({ cards }) => cards.filter((card) => hand.includes(card)).length)).toEqual(shares);
        expect(shares.reduce((a, b) => a + b, 0)).toBe(hand.length);
      }
    }
  });
});

test("the solver names a winner that best play by the readable rules can lead to", () => {
  const winners = (state) => {
    if (state.winner !== null) return [state.winner];
    const { mover } = state.circle;
    const afters = draft
      .legalMoves(state, mover)
      .map((move) => winners(draft.play(state, mover, move).value));
    return afters.some((seats) => seats.every((seat) => seat === mover))
      ? [mover]
      : [...new Set(afters.flat())];
  };
  let checked = 0;
  forRandomRounds(80, ({ states, players }) => {
    const held = (state) =>
      range(players).map((seat) => (state.circle.out.includes(seat) ? [] : handOf(state, seat).map(idOf)));
    const state = states.slice(5 * players, -1).find((state) => held(state).flat().length <= 9);
    if (!state) return;
    const position = { hands: held(state), top: idOf(state.pile.at(-1)), ...state.circle };
    expect(winners(state)).toContain(
      winnerOf(new Solver(lookupOf(state.options.rules)).solve(position, Infinity)),
    );
    checked++;
  });
  expect(checked).toBeGreaterThan(25);
});

test("casual beats random play more often than beginner does", () => {
  const wins = (level) =>
    range(60).filter(
      (seed) =>
        playedRound(draft, {}, [atLevel(draft, computer, level), random], seed, seed % 2).winner === 0,
    ).length;
  expect(wins("casual")).toBeGreaterThan(wins("beginner") + 5);
});

test("the computer starts when that is good for it, and else lets the other", () => {
  const choice = (rules) =>
    computer.choose(
      { options: draft.options.parse({ rules }), starter: 0, choices: [{ seat: 1, about: "starter" }] },
      2,
      "expert",
      seededRandom("starter"),
    );
  expect(
    choice([
      { kind: "allow", when: "same-color" },
      { kind: "allow", when: "higher" },
    ]),
  ).toBe("starter 1");
  // Each card gives its player another turn, and few hands can be played out in one run.
  expect(choice([{ kind: "skip" }])).toBe("starter 0");
});

describe("the review", () => {
  // Seat 0 ends with 2H 3H 4C 5C 6C, and seat 1 with 3S 9S 10S JS QS, to go on the KH.
  const deal = dealt(draft, { packSize: 5 }, "2H 3S 4C JS 6C  9S 3H 10S 5C QS  KH");
  const picks = "2H 9S 3H 3S 4C 10S 5C JS 6C QS".split(" ").map((card, index) => [index % 2, `pick ${card}`]);
  const roundWith = (...plays) => ({
    deal,
    players: 2,
    moves: [...picks, ...plays.map((card, index) => [index % 2, `play ${card}`])],
  });

  test("finds a planted blunder, and names it as what decided the round", () => {
    const { decisions, decider, chances } = reviewed(draft, analyst, roundWith("3H", "3S"), 0);
    expect(decisions.at(-1)).toMatchObject({ at: 10, better: { best: "play 2H" } });
    expect(decider).toBe(10);
    expect(chances[10] - chances[11]).toBeGreaterThan(0.5);
  });

  test("has nothing to say of a forced pick, or of a move out of turn", () => {
    const after = (count) =>
      playedOn(
        draft,
        deal,
        picks
          .slice(0, count)
          .map(([, move]) => move)
          .join(", "),
      );
    expect(analyst.appraise(draft.view(after(8), 0), "pick 6C", seededRandom(""))).toBeNull();
    expect(analyst.appraise(draft.view(after(10), 1), "play 3S", seededRandom(""))).toBeNull();
  });

  test("finds no fault with the expert", () => {
    const rounds = range(2).map((seed) => playedRound(draft, {}, [expert, random], seed, seed % 2));
    const appraisals = rounds.flatMap(({ states, moves }) =>
      moves.flatMap(([seat, move], index) =>
        seat === 0
          ? (analyst.appraise(draft.view(states[index], 0), move, seededRandom("review")) ?? [])
          : [],
      ),
    );
    expect(appraisals.length).toBeGreaterThanOrEqual(10);
    expect(appraisals.filter(({ cost, noise }) => cost > noise)).toEqual([]);
  });

  test("owns up to as much noise at a second pick as its seeds show", () => {
    const swings = range(3).flatMap((round) => {
      const view = draft.view(playedRound(draft, {}, [random, random], round).states[2], 0);
      const weighings = range(3).map((seed) => weigh(view, DEEP, seededRandom(`${seed}`)));
      return range(view.pack.length).map((pick) => {
        const gaps = weighings.map(({ chances }) => chances[pick] - chances[0]);
        return (Math.max(...gaps) - Math.min(...gaps)) / appraisalOf(weighings[0], 0, 0).noise;
      });
    });
    expect(Math.max(...swings)).toBeGreaterThan(1 / 3);
    expect(Math.max(...swings)).toBeLessThan(2);
  });

  test("can name a pick as what decided the round", () => {
    const deciders = range(4).map((seed) => {
      const { states, moves, winner } = playedRound(draft, {}, [random, random], seed);
      const [seat, move] = moves[analyst.decider(states, moves)];
      return `${seat === winner ? "winner" : "loser"} ${move.split(" ")[0]}`;
    });
    expect(deciders).toContain("loser pick");
  });
});
