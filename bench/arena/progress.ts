const WIDTH = 30;

/** Redraws a bar on a terminal's stderr. A log gets a line for each tenth instead. */
export function showProgress(done: number, total: number): void {
  const filled = Math.floor((WIDTH * done) / total);
  const bar = `[${"#".repeat(filled).padEnd(WIDTH, ".")}] ${done}/${total}`;
  const tenths = (count: number): number => Math.floor((10 * count) / total);
  if (process.stderr.isTTY) process.stderr.write(`\r${bar}${done === total ? "\n" : ""}`);
  else if (tenths(done) > tenths(done - 1)) process.stderr.write(`${bar}\n`);
}
