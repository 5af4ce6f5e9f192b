import { expect, onTestFinished, test, vi } from "vitest";
import { progressReporter } from "./progress";

function reports({ total, done = total, msEach, isTTY }) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const written = [];
  const report = progressReporter(total, { isTTY, write: (text) => written.push(text) });
  for (let count = 1; count <= done; count++) {
    vi.advanceTimersByTime(msEach);
    report(count);
  }
  return written;
}

test("a log gets a plain line for each tenth of slow work", () => {
  const lines = reports({ total: 2000, msEach: 50 });
  expect([lines.length, lines[0], lines[9]]).toEqual([10, "  200 of 2,000\n", "  2,000 of 2,000\n"]);
});

test("a log gets only the last line of quick work", () => {
  expect(reports({ total: 50, msEach: 1 })).toEqual(["  50 of 50\n"]);
});

test("a terminal gets one bar, redrawn", () => {
  expect(reports({ total: 2, msEach: 100, isTTY: true })).toEqual([
    `[${"#".repeat(15)}${".".repeat(15)}] 1 of 2\n`,
    `\x1b[A[${"#".repeat(30)}] 2 of 2\n`,
  ]);
});

test("the total grows when there is more work than expected", () => {
  expect(reports({ total: 2, done: 3, msEach: 100, isTTY: true }).at(-1)).toMatch(/#\] 3 of 3\n$/);
});
