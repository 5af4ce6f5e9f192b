import { expect, test } from "vitest";
import { dealt, playedOn } from "../testing/cards";
import { lostCities as game } from "./game";
import { bestCase } from "./prospects";

/** Seat 0's best case in red, after these moves from a hand of XR 8R 9R 10R 2B against 7R 10G 2G 3G 4G. */
function bestAfter(moves, board = {}) {
  const deal = dealt(game, { preset: "published", handSize: 5 }, "XR 8R 9R 10R 2B 7R 10G 2G 3G 4G");
  const view = game.view(playedOn(game, deal, moves), 0);
  return bestCase({ ...view.board, ...board }, 0, view.hand, "R");
}

test("an expedition begun with a 9 cannot pay, and one begun with an 8 can", () => {
  expect(bestAfter("play 9R")).toBe(-1);
  expect(bestAfter("play 8R")).toBe(7);
});

test("the best case takes every card to come, but none that the opponent has played", () => {
  expect(bestAfter("play XR")).toBe((54 - 20) * 4 + 20);
  expect(bestAfter("play XR, draw deck, play 7R, draw deck")).toBe((47 - 20) * 4 + 20);
});

test("a card on a pile may yet be taken", () => {
  expect(bestAfter("discard 10R, draw deck, discard 2G, draw deck, play 9R")).toBe(-1);
});

test("the best case counts only the cards that there are turns for", () => {
  expect(bestAfter("play XR", { deckSize: 5 })).toBe((19 - 20) * 2);
  expect(bestAfter("play XR", { deckSize: 7 })).toBe((27 - 20) * 2);
});
