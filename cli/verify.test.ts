import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { verify as referee } from "../engine/verify";

const folder = mkdtempSync(join(tmpdir(), "postcards-"));
afterAll(() => rmSync(folder, { recursive: true }));

const record = {
  format: 1,
  game: "lost-cities",
  options: {},
  players: 2,
  starter: 0,
  seed: "ab".repeat(32),
  moves: [],
};
const pretty = JSON.stringify(record, null, 2).replaceAll("\n", "\r\n");

function verify(content, ...flags) {
  const file = join(folder, "a round ü.json");
  rmSync(file, { force: true });
  if (content !== null) writeFileSync(file, content);
  return spawnSync(process.execPath, ["cli/postcards.js", "verify", file, ...flags], { encoding: "utf8" });
}

test.each([
  ["UTF-8 with a byte order mark", `\ufeff${pretty}`],
  ["UTF-16, little end first", Buffer.from(`\ufeff${pretty}`, "utf16le")],
  ["UTF-16, big end first and unmarked", Buffer.from(pretty, "utf16le").swap16()],
  ["UTF-16, big end first", Buffer.from(`\ufeff${pretty}`, "utf16le").swap16()],
  ["UTF-16, little end first and unmarked", Buffer.from(pretty, "utf16le")],
])("reads %s", (_, content) => {
  const { status, stdout } = verify(content, "--json");
  expect([status, JSON.parse(stdout)]).toMatchObject([
    0,
    { ok: true, over: false, toAct: [0], scores: [0, 0] },
  ]);
});

const named = JSON.stringify({ ...record, seed: "Zoë 🃏" });

test("text outside ASCII deals the same cards in every encoding", () => {
  const { hands } = referee(JSON.parse(named));
  for (const content of [
    named,
    Buffer.from(named, "utf16le"),
    Buffer.from(`\ufeff${named}`, "utf16le").swap16(),
  ])
    expect(JSON.parse(verify(content, "--json").stdout)).toMatchObject({ ok: true, hands });
});

test("refuses Latin-1, and names the cause", () => {
  expect(verify(Buffer.from(JSON.stringify({ ...record, seed: "Zoë" }), "latin1"))).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/not valid UTF-8.*Latin-1.*save it again as UTF-8/),
  });
});

test("prints a line for each record, and exits 1 if one is refused", () => {
  const { status, stdout } = verify(JSON.stringify([record, { ...record, moves: [[1, "draw deck"]] }]));
  expect([status, stdout]).toEqual([
    1,
    "Round 1: ok, unfinished. To act: seat 0. Scores: 0 to 0.\nRound 2: refused at move 0 (from 0). It is not your turn.\n",
  ]);
});

test.each([
  [null, /no such file/],
  ["", /it is empty/],
  ["```json\n{}", /^.*not JSON.*\n$/],
  ['{"name":"postcards"}', /no record/],
])("exits 2 for %j, and names the cause", (content, cause) => {
  expect(verify(content, "--json")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(cause),
  });
});
