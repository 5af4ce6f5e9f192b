import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GAMES } from "./games";
import { BARTOK_KINDS, FRENCH_RANKS } from "./house-rules/rule";
import { ruleSchema } from "./house-rules/schema";
import { range } from "./lists";
import { replay } from "./record";
import { checkSetup } from "./setup";
import { sealOf, shuffle } from "./shuffle";
import { anyMove, fuzzing, mangled } from "./testing/bad-input";
import { ruleLists } from "./testing/house-rules";
import { verify } from "./verify";

const SEED = "bad input";
const NAMES = ["Ada", "Bea"];
const IN_WORDS = /\w+ \w+/;

/** A whole round, and every position in it. */
function playedRound(game) {
  const setup = { options: game.options.parse({}), players: 2, starter: 0, seed: SEED };
  const states = [replay(game, setup, []).state];
  const moves = [];
  for (let state = states[0]; !game.outcome(state); states.push(state)) {
    const [seat] = game.toAct(state);
    const move = (game.soundMoves ?? game.legalMoves)(state, seat)[0];
    moves.push([seat, move]);
    state = game.play(state, seat, move).value;
  }
  return { states, record: { format: 1, game: game.id, ...setup, seal: sealOf(SEED), moves } };
}

function expectShowable(game, state) {
  for (const seat of [0, 1, null]) expect(game.postcard(game.view(state, seat), NAMES).news).toBeDefined();
}

/** Runs a property that returns whether its input was accepted, and checks that some inputs were and some were not. */
function fuzz(inputs, numRuns, isTaken) {
  const answers = new Set();
  fc.assert(
    fc.property(inputs, (input) => void answers.add(isTaken(input))),
    fuzzing(numRuns),
  );
  expect(answers).toEqual(new Set([true, false]));
}

describe.each(GAMES)("$title", (game) => {
  const { states, record } = playedRound(game);

  test("any text from any seat is played or refused in words and with a code, and the position stays as it was", () => {
    const before = JSON.stringify(states);
    const attempts = fc.noBias(fc.nat(states.length - 1)).chain((index) => {
      const made = record.moves[index]?.[1] ?? "";
      const text = fc.oneof(
        anyMove,
        mangled(made).filter((text) => typeof text === "string"),
      );
      return fc.tuple(fc.constant(states[index]), fc.nat(1), text);
    });
    fuzz(attempts, 2000, ([state, seat, move]) => {
      expect(typeof game.mayBeFollowed(move)).toBe("boolean");
      const ruling = game.play(state, seat, move);
      if (ruling.ok) expectShowable(game, ruling.value);
      else
        expect(ruling).toMatchObject({ error: expect.stringMatching(IN_WORDS), reason: expect.any(String) });
      return ruling.ok;
    });
    expect(JSON.stringify(states)).toBe(before);
  });

  test("a damaged record gets a verdict, which blames no move before the damage", () => {
    const dealt = { ...record, deck: shuffle(game.orderedDeck(record.options), SEED, 0) };
    fuzz(fc.oneof(mangled(record), mangled(dealt)), 400, (damaged) => {
      const verdict = verify(damaged);
      if (verdict.ok) return true;
      expect(verdict.error).toMatch(IN_WORDS);
      if (verdict.at !== null) {
        expect(verify({ ...damaged, moves: damaged.moves.slice(0, verdict.at) }).ok).toBe(true);
      }
      return false;
    });
  });
});

describe.each(GAMES.filter(({ match }) => match.choosing))("house rules in $title", (game) => {
  const someRules = ruleLists(BARTOK_KINDS).map((rules) => rules.slice(0, 2));

  /** Whatever a table takes, it must be able to store, read again, deal and describe. */
  function expectPlayable(options) {
    const stored = game.options.parse(JSON.parse(JSON.stringify(options)));
    const { state } = replay(game, { options: stored, players: 2, starter: 0, seed: SEED }, []);
    expectShowable(game, state);
    expect(game.legalMoves(state, 0)).not.toHaveLength(0);
    expect(game.describe(stored)).toMatch(IN_WORDS);
    expect(game.announce(stored, { names: NAMES, viewer: 0 }) ?? "no news").toMatch(IN_WORDS);
  }

  test("damaged rules open a table that can be played, or are refused in words", () => {
    const asked = someRules.chain((rules) => mangled({ rules, makers: rules.map(() => 0) }));
    fuzz(asked, 200, (options) => {
      const setup = checkSetup({ game: game.id, options, players: 2 });
      const ruling = setup.ok ? game.openingOptions(setup.value.options, 2) : setup;
      if (ruling.ok) expectPlayable(ruling.value);
      else
        expect(ruling).toMatchObject({ error: expect.stringMatching(IN_WORDS), reason: expect.any(String) });
      return ruling.ok;
    });
  });

  test("so is a damaged choice between rounds", () => {
    const options = game.options.parse({ rules: [{ kind: "sets" }] });
    const made = someRules.chain(([rule]) => mangled(rule)).map((rule) => `rule ${JSON.stringify(rule)}`);
    fuzz(
      fc.tuple(fc.constantFrom("rule", "rule", "starter"), fc.oneof(made, anyMove)),
      800,
      ([about, move]) => {
        const ruling = game.match.choosing.choose(
          { options, starter: 0, choices: [{ seat: 0, about }] },
          move,
          2,
        );
        if (ruling.ok) expectPlayable(ruling.value.options);
        else
          expect(ruling).toMatchObject({
            error: expect.stringMatching(IN_WORDS),
            reason: expect.any(String),
          });
        return ruling.ok;
      },
    );
  });
});

test("a rule that names its cards many times over is no larger than one that names them once", () => {
  const card = { ranks: range(400).flatMap(() => FRENCH_RANKS), suits: ["H", "H", "S", "H"] };
  expect(ruleSchema.parse({ kind: "skip", card }).card).toEqual({ ranks: FRENCH_RANKS, suits: ["H", "S"] });
});
