import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { verify as referee } from "../engine/verify";
import { verifyFile } from "./verify";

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
const VERDICT = { ok: true, over: false, toAct: [0], scores: [0, 0] };
const pretty = JSON.stringify(record, null, 2).replaceAll("\n", "\r\n");

function fileOf(content) {
  const file = join(folder, "a round ü.json");
  rmSync(file, { force: true });
  if (content !== null) writeFileSync(file, content);
  return file;
}

function verify(content, ...flags) {
  const args = ["cli/postcards.js", "verify", fileOf(content), ...flags];
  return spawnSync(process.execPath, args, { encoding: "utf8" });
}

/** What `verify --json` prints and whether it succeeds, without the time that starting a process takes. */
async function verdictOn(content) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  return [await verifyFile(fileOf(content), { json: true }), JSON.parse(log.mock.lastCall[0])];
}

test.each([
  ["UTF-8 with a byte order mark", `\ufeff${pretty}`],
  ["UTF-16, little end first", Buffer.from(`\ufeff${pretty}`, "utf16le")],
  ["UTF-16, big end first and unmarked", Buffer.from(pretty, "utf16le").swap16()],
  ["UTF-16, big end first", Buffer.from(`\ufeff${pretty}`, "utf16le").swap16()],
  ["UTF-16, little end first and unmarked", Buffer.from(pretty, "utf16le")],
])("reads %s", async (_, content) => {
  expect(await verdictOn(content)).toMatchObject([true, VERDICT]);
});

test("with --json, prints the verdict and exits 0", () => {
  const { status, stdout } = verify(pretty, "--json");
  expect([status, JSON.parse(stdout)]).toMatchObject([0, VERDICT]);
});

const named = JSON.stringify({ ...record, seed: "Zoë 🃏" });

test("text outside ASCII deals the same cards in every encoding", async () => {
  const { hands } = referee(JSON.parse(named));
  for (const content of [
    named,
    Buffer.from(named, "utf16le"),
    Buffer.from(`\ufeff${named}`, "utf16le").swap16(),
  ])
    expect(await verdictOn(content)).toMatchObject([true, { ok: true, hands }]);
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
