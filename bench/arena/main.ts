import { progressReporter } from "../../cli/progress";
import { readContest, USAGE } from "./contest";
import { report } from "./report";
import { runContest } from "./run";

const args = process.argv.slice(2);
const asked = readContest(args);
if (args.includes("--help")) console.log(USAGE);
else if (asked.ok) {
  const contest = asked.value;
  const { players, deals } = contest;
  const showProgress = progressReporter(deals * players);
  console.log(report(contest, await runContest(contest, (done) => showProgress(done * players))));
} else {
  console.error(`${asked.error}\n\n${USAGE}`);
  process.exitCode = 2;
}
