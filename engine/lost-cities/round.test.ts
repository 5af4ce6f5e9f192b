import { describe, expect, test } from "vitest";
import { range } from "../lists";
import { addResult, openingStandings } from "../match";
import { cards, dealt, playedOn } from "../testing/cards";
import { turnsOf } from "./board";
import { laysLeft, takenAndHeld, unseenCards } from "./counting";
import { lostCities as game } from "./game";

/** Hands of five, dealt from the cards named, and then the moves, each by whoever is to act. */
const position = (preset, top, moves = "") => after(dealt(game, { preset, handSize: 5 }, top), moves);
const after = (state, moves) => playedOn(game, state, moves);

function refusal(state, move) {
  return game.play(state, game.toAct(state)[0], move).error;
}

const HANDS = "XR 2R 5R 2G 3G   XR 3R 4R 2B 3B";

test.each([
  ["draw-first", 65, 7],
  ["published", 60, 8],
  ["six-colors", 72, 8],
  ["standard-deck", 52, 6],
])("%s has %i cards and hands of %i", (preset, size, handSize) => {
  const options = game.options.parse({ preset });
  expect([game.orderedDeck(options).length, options.handSize]).toEqual([size, handSize]);
});

describe("a turn", () => {
  test("starts with a draw or with a lay, as the preset says", () => {
    expect(game.legalMoves(position("draw-first", HANDS), 0)).toEqual(["draw deck"]);
    expect(refusal(position("published", HANDS), "draw deck")).toBe("Play or discard a card now.");
  });

  test("cannot take back its own discard, but the opponent can take it", () => {
    const state = position("published", HANDS, "discard 5R");
    expect(refusal(state, "draw R")).toMatch(/just discarded/);
    expect(after(state, "draw deck, discard 2B, draw R").hands[1]).toContain("5R");
  });

  test("may play the card it took, but may discard no card of the same text", () => {
    const state = position("draw-first", HANDS, "draw deck, discard XR, draw R");
    expect(refusal(state, "discard XR")).toMatch(/just took/);
    expect(after(state, "play XR").board.played[1]).toEqual(["XR"]);
  });

  test.each(["play  2R", "Play 2R", "play 2r", "play 2R ", "play", "", "draw 2R"])("refuses '%s'", (move) => {
    expect(refusal(position("published", HANDS), move)).toMatch(/not a move/);
  });

  test("says the same of a card in the other hand as of one in the deck", () => {
    const state = position("published", HANDS);
    expect(refusal(state, "play 3R")).toBe(refusal(state, "play 10W"));
  });
});

test("after 20 idle turns the next must draw from the deck, whatever it lays", () => {
  const opening = "discard 2G, draw deck, discard 2B, draw deck";
  const swaps = "discard 2R, draw G, discard 3R, draw B, discard 2G, draw R, discard 2B, draw R";
  const swapsBack = "discard 3R, draw G, discard 2R, draw B, discard 2G, draw R, discard 2B, draw R";
  const twenty = [swaps, swapsBack, swaps, swapsBack, swaps].join(", ");
  const state = position("published", HANDS, `${opening}, ${twenty}, play 3G`);
  expect(game.legalMoves(state, 0)).toEqual(["draw deck"]);
  expect(game.legalMoves(after(state, "draw deck, play 4R"), 1)).toContain("draw G");
});

test("the last card ends the round at once: who draws first lays nothing", () => {
  let state = position("draw-first", HANDS);
  for (const turn of range(55)) {
    state = after(state, "draw deck");
    if (turn < 54) state = after(state, `discard ${state.hands[turn % 2][0]}`);
  }
  expect(game.outcome(state)).toEqual({ winner: null });
  expect(state.hands.map((hand) => hand.length)).toEqual([6, 5]);
});

test("a seat sees its own sorted hand and the card it drew; a spectator sees neither", () => {
  const state = position("published", `${HANDS} 9Y`, "play 2R, draw deck");
  expect(game.view(state, 0)).toMatchObject({ hand: cards("9Y 2G 3G XR 5R"), drawn: "9Y" });
  expect(game.view(state, null)).toMatchObject({ hand: [], drawn: null });
});

test("the leader starts the next round or, if level, whoever did not start the last", () => {
  const starterAfter = (scores) =>
    game.match.afterRound(addResult(openingStandings(2), { winner: null, scores }), { starter: 0 }).starter;
  expect([starterAfter([9, 1]), starterAfter([1, 9]), starterAfter([5, 5])]).toEqual([0, 1, 1]);
});

describe("a perfect memory", () => {
  test("knows what the other took and still holds, and what is left unseen", () => {
    const state = position("published", HANDS, "discard 5R, draw deck, discard 2B, draw R");
    expect(takenAndHeld(state.board, 1)).toEqual(["5R"]);
    expect(takenAndHeld(after(state, "play 2G, draw deck, play 5R").board, 1)).toEqual([]);
    const hidden = [...state.deck, ...state.hands[1].filter((card) => card !== "5R")];
    expect(unseenCards(state.board, 0, state.hands[0]).toSorted()).toEqual(hidden.toSorted());
  });

  test.each(["published", "draw-first"])(
    "counts, by %s, the cards that each will lay if nobody stalls",
    (preset) => {
      let state = position(preset, HANDS);
      const forecasts = [];
      while (!game.outcome(state)) {
        forecasts.push(
          [0, 1].map(
            (seat) => state.board.played[seat].length + discardsBy(state, seat) + laysLeft(state.board, seat),
          ),
        );
        state = after(state, game.legalMoves(state, game.toAct(state)[0])[0]);
      }
      const laid = [0, 1].map((seat) => state.board.played[seat].length + discardsBy(state, seat));
      expect(new Set(forecasts.map(String))).toEqual(new Set([String(laid)]));
    },
  );

  function discardsBy({ board }, seat) {
    return turnsOf(board).filter(
      (turn) => turn.seat === seat && turn.steps.some(({ kind }) => kind === "discard"),
    ).length;
  }
});
