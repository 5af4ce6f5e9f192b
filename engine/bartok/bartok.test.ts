import { describe, expect, test } from "vitest";
import { addResult, openingStandings } from "../match";
import { shuffle } from "../shuffle";
import { accepted, cards, dealt, playedOn } from "../testing/cards";
import { bartok as game } from "./game";

const NAMES = ["Ada", "Bea", "Cy"];
const DEAL = "2H 2S 3H 4C 5C   6H 7D 8D 9D 10D   JH QS KS AS 9S   KH";

const position = (options, moves = "") => playedOn(game, dealt(game, options, DEAL, 3), moves);
const sizes = (state) => state.hands.map(({ length }) => length);
const toldToCy = (state) => game.postcard(game.view(state, 2), NAMES).news.join(" ");

describe("a mistake costs a card, and everyone is told the rule", () => {
  test.each([
    [[], "play 4C", 6, /Ada tried the 4 of clubs by mistake.*must match/],
    [[], "play 2H 2S", 6, /one card may be played at a time/],
    [[{ kind: "sets" }], "play 2H 3H", 6, /must be of one rank/],
    [
      [{ kind: "forbid", card: { ranks: ["2"] } }],
      "play 2H",
      6,
      /The rule: On any card you may not play twos\./,
    ],
    [[], "draw", 7, /took 2 cards. The rule: If you can play, you must/],
    [
      [
        { kind: "say", phrase: "Olé" },
        { kind: "say", phrase: "hi" },
      ],
      "play 2H say oh",
      5,
      /missed a phrase.*say “Olé”.*say “hi”/,
    ],
  ])("under %j, %s leaves %i cards", (rules, move, held, told) => {
    const state = position({ rules }, move);
    expect([sizes(state), game.toAct(state)]).toEqual([[held, 5, 5], [1]]);
    expect(toldToCy(state)).toMatch(told);
  });

  test("owning up is no turn, and any seat may do it", () => {
    const state = accepted(game.play(position({}), 2, "mistake"));
    expect([sizes(state), game.toAct(state), state.turns]).toEqual([[5, 5, 6], [0], 0]);
  });

  test.each(["play 6H", "play 2H 2H", "play", "pick 2H", "play 2H say "])("but '%s' is refused", (move) => {
    expect(game.play(position({}), 0, move).ok).toBe(false);
  });
});

test("with mistakes on, nothing that a seat receives depends on what it may play", () => {
  const state = position({});
  const received = (top) => {
    const other = { ...state, pile: [top] };
    const view = game.view(other, 0);
    return JSON.stringify([view, game.legalMoves(other, 0), game.postcard(view, NAMES)]).replaceAll(
      top,
      "TOP",
    );
  };
  expect(received("KH")).toBe(received("KD"));
  expect(game.legalMoves(state, 0)).toEqual(["draw", "play 2H", "play 2S", "play 3H", "play 4C", "play 5C"]);
});

test.each(["play 4C", "draw", "mistake", "play 2H say hi"])("plain Bartok refuses '%s'", (move) => {
  expect(game.play(position({ plain: true }), 0, move).ok).toBe(false);
});

test("a last card wins only with its phrase, in any letter case", () => {
  const state = position({ rules: [{ kind: "say", cardsLeft: 0, phrase: "Olé" }] });
  const lastCard = { ...state, hands: state.hands.with(0, cards("2H")) };
  expect(game.outcome(playedOn(game, lastCard, "play 2H"))).toBeNull();
  expect(game.outcome(playedOn(game, lastCard, "play 2H say well OLÉ!"))).toEqual({ winner: 0 });
  expect(game.soundMoves(lastCard, 0)).toEqual(["play 2H say Olé"]);
});

test("a play reverses first, then the next seat draws, and then it is skipped", () => {
  const state = position(
    { rules: [{ kind: "skip" }, { kind: "draw", count: 2 }, { kind: "reverse" }] },
    "play 2H",
  );
  expect([sizes(state), game.toAct(state)]).toEqual([[4, 5, 7], [1]]);
  expect(toldToCy(state)).toBe(
    "Ada played the 2 of hearts, which reversed the direction, made you take 2 cards and skipped you.",
  );
  expect(game.view(state, 2).fresh).toEqual(state.hands[2].slice(-2));
});

test("an empty stock is made again from the pile under its top card, while there is any", () => {
  const state = { ...position({}), stock: [], pile: cards("6C 7C KH") };
  const [first, second] = shuffle(cards("6C 7C"), "seed", 1);
  const taken = playedOn(game, state, "mistake");
  expect([taken.hands[0].at(-1), taken.stock, taken.pile]).toEqual([first, [second], ["KH"]]);
  expect(game.play(playedOn(game, taken, "mistake"), 0, "mistake").error).toMatch(/no card left/);
  expect(game.play({ ...state, seed: null }, 0, "mistake").error).toMatch(/no seed/);
});

test.each([
  ["play 2H", 0],
  ["play 4C", null],
])("if the 200th turn is '%s', the fewest cards make %s the winner", (move, winner) => {
  expect(game.outcome(playedOn(game, { ...position({}), turns: 199 }, move))).toEqual({ winner });
});

test("the winner makes a rule, the starter moves on, and three ties in a row end the match", () => {
  const after = (winners, plain = false) => {
    const standings = winners.reduce(
      (sofar, winner) => addResult(sofar, { winner, scores: null }),
      openingStandings(3),
    );
    return game.match.afterRound(standings, { options: { plain, rules: [] }, starter: 2 });
  };
  expect(after([1])).toMatchObject({ starter: 0, choices: [{ seat: 1, about: "rule" }] });
  expect([after([1], true).choices, after([null, 1, null, null]).choices]).toEqual([[], []]);
  expect(after([1, null, null, null])).toBeNull();
});
