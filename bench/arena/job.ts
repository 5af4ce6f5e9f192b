import type { Contest } from "./contest";
import { dealPlayer } from "./play";

// A child process of `--jobs`. It plays its share of the deals, and sends back each result.

async function work({ contest, deals }: { contest: Contest; deals: number[] }): Promise<void> {
  const playDeal = dealPlayer(contest);
  for (const deal of deals)
    await new Promise((sent) => process.send?.({ deal, results: playDeal(deal) }, sent));
  process.disconnect();
}

process.once("message", (share: Parameters<typeof work>[0]) => void work(share));
