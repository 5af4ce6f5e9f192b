import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { lostCities } from "../engine/lost-cities/game";
import { shuffle } from "../engine/shuffle";
import { suggest as suggestMove } from "../engine/suggest";
import { verify } from "../engine/verify";

const COMMAND = ["cli/postcards.js", "suggest"];
const record = (game, more) => ({ format: 1, game, players: 2, starter: 0, seed: "s", moves: [], ...more });

function suggest(input, ...flags) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...COMMAND, ...flags], {
    input,
    encoding: "utf8",
  });
  return { status, stderr, lines: stdout.split("\n").filter(Boolean).map(JSON.parse) };
}

test("answers each line at once, so that a program can play a round of each game through it", async () => {
  const child = spawn(process.execPath, [...COMMAND, "--level", "casual"]);
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  for (const round of ["lost-cities", "draft", "bartok"].map((game) => record(game))) {
    for (let verdict = verify(round); !verdict.over; verdict = verify(round)) {
      expect(verdict).toMatchObject({ ok: true });
      child.stdin.write(`${JSON.stringify(round)}\n`);
      round.moves.push([verdict.toAct[0], JSON.parse((await answers.next()).value).move]);
    }
  }
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("the same view and seed give the same move, whatever the hidden cards are", () => {
  const options = { preset: "published", handSize: 8 };
  const deck = shuffle(lostCities.orderedDeck(options), "s", 0);
  const decks = [1, 2, 3, 4].map((number) => [...deck.slice(0, 8), ...shuffle(deck.slice(8), "s", number)]);
  const input = decks.map((deck) => JSON.stringify(record("lost-cities", { options, deck }))).join("\n");
  const moves = [suggest(input, "--seed", "7"), suggest(input, "--seed", "7")].flatMap(({ lines }) => lines);
  expect(moves).toEqual(Array(8).fill({ move: expect.stringMatching(/^(play|discard) /) }));
  expect(new Set(moves.map(({ move }) => move)).size).toBe(1);
});

test("a bad line gets an error in its place, and the lines after it are still answered", () => {
  const illegal = record("bartok", { moves: [[1, "draw"]] });
  const input = `\ufeff${JSON.stringify(illegal)}\r\n{\r\n\r\n${JSON.stringify(record("draft"))}`;
  expect(suggest(input)).toMatchObject({
    status: 1,
    lines: [
      { error: "At move 0 (from 0): It is not your turn." },
      { error: expect.stringContaining("not JSON") },
      { move: expect.stringMatching(/^pick /) },
    ],
  });
});

test("a line in Latin-1 gets an error that names the cause, and the same line in UTF-8 gets its move", () => {
  const round = record("draft", { seed: "Zoë" });
  const line = `${JSON.stringify(round)}\n`;
  expect(suggest(Buffer.concat([Buffer.from(line, "latin1"), Buffer.from(line)]))).toMatchObject({
    status: 1,
    lines: [
      { error: expect.stringMatching(/not valid UTF-8.*Latin-1/) },
      { move: suggestMove(round, "expert", "0").value },
    ],
  });
});

test("UTF-16 gets an error that names the cause", () => {
  const input = Buffer.from(`\ufeff${JSON.stringify(record("draft"))}`, "utf16le");
  expect(suggest(input)).toMatchObject({ status: 1, lines: [{ error: expect.stringContaining("UTF-16") }] });
});

test("an unknown level is refused", () => {
  expect(suggest("", "--level", "hard")).toMatchObject({
    status: 2,
    stderr: "The level is beginner, casual or expert.\n",
  });
});
