import { fork } from "node:child_process";
import { once } from "node:events";
import { range } from "../../engine/lists";
import type { Contest } from "./contest";
import { dealPlayer, type Result } from "./play";

interface Played {
  deal: number;
  results: Result[];
}

async function playInJobs(contest: Contest, record: (played: Played) => void): Promise<void> {
  const jobs = range(contest.jobs).map((job) => {
    const child = fork(new URL("job.ts", import.meta.url), { execArgv: ["--import", "tsx"] });
    child.on("message", record);
    child.send({ contest, deals: range(contest.deals).filter((deal) => deal % contest.jobs === job) });
    return child;
  });
  try {
    await Promise.all(
      jobs.map(async (child) => {
        const [code] = await once(child, "close");
        if (code !== 0) throw new Error("A job failed.");
      }),
    );
  } finally {
    for (const child of jobs) child.kill();
  }
}

/** Each deal's results. They depend on the seed alone, however many jobs share the work. */
export async function runContest(contest: Contest, onProgress: (deals: number) => void): Promise<Result[][]> {
  const deals: Result[][] = [];
  let done = 0;
  const record = ({ deal, results }: Played): void => {
    deals[deal] = results;
    onProgress(++done);
  };
  if (contest.jobs > 1) await playInJobs(contest, record);
  else {
    const playDeal = dealPlayer(contest);
    for (const deal of range(contest.deals)) record({ deal, results: playDeal(deal) });
  }
  return deals;
}
