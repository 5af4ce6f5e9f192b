import { on } from "node:events";
import { RolloutWorker, type Batch } from "./rollout-worker";

// A child process of training. It answers each batch with the way that the weights should move.

const worker = new RolloutWorker();
for await (const [batch] of on(process, "message")) {
  await new Promise((sent) => process.send?.(worker.run(batch as Batch), sent));
}
