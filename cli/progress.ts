const BAR_WIDTH = 30;
/** The least time between two reports, in milliseconds. */
const PAUSE = { terminal: 100, log: 1000 };
const CURSOR_UP = "\x1b[A";

interface Output {
  isTTY?: boolean;
  write(text: string): unknown;
}

/**
 * Returns a function to call with the amount of work done. A terminal gets a bar that is redrawn. A log gets a line
 * for each tenth at most. Every report ends its line, so an error message never lands in the middle of one.
 */
export function progressReporter(total: number, output: Output = process.stderr): (done: number) => void {
  const tenths = (done: number): number => Math.floor((10 * done) / total);
  let last = { done: 0, at: Date.now() };

  return (done) => {
    const hasPaused = Date.now() - last.at >= (output.isTTY ? PAUSE.terminal : PAUSE.log);
    const isDue = hasPaused && (output.isTTY || tenths(done) > tenths(last.done));
    if (!isDue && done !== total) return;

    // A backup's total is an estimate, because the site may add keys meanwhile.
    const most = Math.max(done, total);
    const count = `${done.toLocaleString("en")} of ${most.toLocaleString("en")}`;
    const bar = "#".repeat(Math.floor((BAR_WIDTH * done) / most)).padEnd(BAR_WIDTH, ".");
    output.write(output.isTTY ? `${last.done > 0 ? CURSOR_UP : ""}[${bar}] ${count}\n` : `  ${count}\n`);
    last = { done, at: Date.now() };
  };
}
