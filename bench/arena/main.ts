import { readContest, USAGE } from "./contest";
import { showProgress } from "./progress";
import { report } from "./report";
import { runContest } from "./run";

const args = process.argv.slice(2);
const asked = readContest(args);
if (args.includes("--help")) console.log(USAGE);
else if (asked.ok) {
  const contest = asked.value;
  const { players, deals } = contest;
  console.log(
    report(contest, await runContest(contest, (done) => showProgress(done * players, deals * players))),
  );
} else {
  console.error(`${asked.error}\n\n${USAGE}`);
  process.exitCode = 2;
}
