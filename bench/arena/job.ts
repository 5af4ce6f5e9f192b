import type { Contest } from "./contest";
import { dealPlayer } from "./play";

// A child process of `--jobs`. It plays its share of the deals, and sends back each result.
process.once("message", ({ contest, deals }: { contest: Contest; deals: number[] }) => {
  void dealPlayer(contest).then(async (playDeal) => {
    for (const deal of deals) {
      await new Promise((sent) => process.send?.({ deal, results: playDeal(deal) }, sent));
    }
    process.disconnect();
  });
});
