import { on } from "node:events";
import { RolloutWorker, type Batch } from "./rollout-worker";

// A child process of training. It plays each batch of rounds, and sends back the gradients.

const worker = new RolloutWorker();
for await (const [batch] of on(process, "message")) {
  await new Promise((sent) => process.send?.(worker.run(batch as Batch), sent));
}
