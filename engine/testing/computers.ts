import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LEVELS } from "../computer";
import { MAX_RULES } from "../house-rules/rule";
import { range } from "../lists";
import { mixed, pickOne, seededRandom } from "../random";
import { review } from "../review";
import { accepted } from "./cards";
import { ruleLists } from "./house-rules";

/** Lists of every length that a record may hold. */
export function longRuleLists(kinds) {
  return fc.array(ruleLists(kinds), { maxLength: 10 }).map((lists) => lists.flat().slice(0, MAX_RULES));
}

export const atRandom = (game) => (state, seat, random) =>
  pickOne((game.soundMoves ?? game.legalMoves)(state, seat), random);

export const atLevel = (game, computer, level) => (state, seat, random) =>
  computer.move(game.view(state, seat), level, random);

/** A round between these players, one for each seat. Where several are to act, any may go first. */
export function playedRound(game, asked, players, seed, starter = 0) {
  const options = game.options.parse(asked);
  const random = seededRandom(`moves ${seed}`);
  const deck = mixed(game.orderedDeck(options), seededRandom(`deck ${seed}`));
  const states = [game.deal({ options, players: players.length, starter, deck, seed: String(seed) })];
  const moves = [];
  while (!game.outcome(states.at(-1))) {
    const state = states.at(-1);
    const seat = pickOne(game.toAct(state), random);
    const move = players[seat](state, seat, random);
    moves.push([seat, move]);
    states.push(accepted(game.play(state, seat, move)));
  }
  return { states, moves, deal: states[0], players: players.length, ...game.outcome(states.at(-1)) };
}

export function reviewed(game, analyst, round, seat) {
  return review(game, analyst, { ...round, seat });
}

/** What must hold of a computer and an analyst under any options, at positions that any legal moves reach. */
export function computerProperties(game, computer, analyst, options) {
  const setups = fc.record({ asked: options, players: fc.integer(game.players), seed: fc.nat() });
  const anyhow = (state, seat, random) =>
    random() < 0.8 ? atRandom(game)(state, seat, random) : pickOne(game.legalMoves(state, seat), random);

  function forSomePositions(numRuns, each, check) {
    const property = fc.property(setups, ({ asked, players, seed }) => {
      const seats = range(players).map(() => anyhow);
      const { states, moves } = playedRound(game, asked, seats, seed, seed % players);
      for (const index of mixed(range(moves.length), seededRandom(`${seed}`)).slice(0, each))
        check(states[index], ...moves[index], players);
    });
    fc.assert(property, { seed: 6, numRuns, endOnFailure: true });
  }

  describe(`${game.title}'s computer, under any house rules`, () => {
    test.each(LEVELS)("%s makes moves that the referee accepts", (level) => {
      forSomePositions(level === "expert" ? 6 : 10, level === "expert" ? 1 : 6, (state, seat) => {
        const move = computer.move(game.view(state, seat), level, seededRandom("move"));
        expect(game.play(state, seat, move)).toMatchObject({ ok: true });
      });
    });

    test("the same view and seed give the same move, and the view is left as it was", () => {
      forSomePositions(2, 1, (state, seat) => {
        const [view, copy] = [game.view(state, seat), structuredClone(game.view(state, seat))];
        const move = computer.move(view, "expert", seededRandom("move"));
        expect(view).toEqual(copy);
        expect(computer.move(copy, "expert", seededRandom("move"))).toBe(move);
      });
    });

    test("the analyst gives every seat a chance, and names only moves that the referee accepts", () => {
      forSomePositions(3, 1, (state, seat, played, players) => {
        for (const viewer of range(players)) {
          const chance = analyst.chance(game.view(state, viewer), seededRandom("chance"));
          expect(chance >= 0 && chance <= 1).toBe(true);
        }
        const appraisal = analyst.appraise(game.view(state, seat), played, seededRandom("appraise"));
        if (!appraisal) return;
        expect(appraisal.cost).toBeGreaterThanOrEqual(0);
        expect(game.play(state, seat, appraisal.best)).toMatchObject({ ok: true });
      });
    });

    test("the table accepts its choice of a rule", () => {
      const property = fc.property(setups, ({ asked, players, seed }) => {
        const choices = [{ seat: seed % players, about: "rule" }];
        const interval = { options: game.options.parse(asked), starter: 0, choices };
        const move = computer.choose(interval, players, "expert", seededRandom(`${seed}`));
        expect(game.match.choosing.choose(interval, move, players)).toMatchObject({ ok: true });
      });
      fc.assert(property, { seed: 6, numRuns: 4, endOnFailure: true });
    });
  });
}
