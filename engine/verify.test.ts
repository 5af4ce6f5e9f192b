import { createHash } from "node:crypto";
import { expect, test, vi } from "vitest";
import { lostCities } from "./lost-cities/game";
import { sealOf, shuffle } from "./shuffle";
import { verify } from "./verify";

const seed = "ab".repeat(32);
const deck = lostCities.orderedDeck({ preset: "draw-first" });
const record = { format: 1, game: "lost-cities", options: {}, players: 2, starter: 1, seed, moves: [] };
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

test("anyone with SHA-256 can repeat the seal and the shuffle", () => {
  const byHand = deck.map((card, index) => `${sha256(`${seed}:3:${index}`)} ${card}`).sort();
  expect(shuffle(deck, seed, 3)).toEqual(byHand.map((line) => line.split(" ")[1]));
  expect(sealOf(seed)).toBe(sha256(seed));
});

test("a given deck is dealt in blocks from seat 0, whoever starts", () => {
  expect(verify({ ...record, seed: undefined, deck, note: "ignored" })).toEqual({
    ok: true,
    over: false,
    winner: null,
    toAct: [1],
    hands: [deck.slice(0, 7), deck.slice(7, 14)],
    scores: [0, 0],
  });
});

test("a record is dealt by the rules revision that it names, and by the first if it names none", () => {
  vi.spyOn(lostCities, "revision", "get").mockReturnValue(3);
  const deal = vi.spyOn(lostCities, "deal");
  for (const revision of [undefined, 2, 3]) expect(verify({ ...record, revision }).ok).toBe(true);
  expect(deal.mock.calls.map(([{ revision }]) => revision)).toEqual([1, 2, 3]);
});

test.each([
  [{ format: 2 }, /format 1/],
  [{ game: "snap" }, /no such game/],
  [{ revision: 2 }, /newer rules/],
  [{ players: 3 }, /2 players/],
  [{ starter: 2 }, /starter/],
  [{ options: { handSize: 9 } }, /5 to 8/],
  [{ seed: undefined }, /seed or a deck/],
  [{ deck: deck.slice(1) }, /each of the game's cards once/],
  [{ seal: "00" }, /seal/],
])("a fault in the setup has no move number: %j", (change, error) => {
  expect(verify({ ...record, ...change })).toEqual({
    ok: false,
    at: null,
    error: expect.stringMatching(error),
  });
});

test.each([[[0, "draw deck"]], [[1, "draw deck"]], [[5, "draw deck"]], ["draw deck"], [null]])(
  "names the first refused move: %j",
  (second) => {
    expect(verify({ ...record, moves: [[1, "draw deck"], second, "junk"] })).toMatchObject({
      ok: false,
      at: 1,
    });
  },
);
