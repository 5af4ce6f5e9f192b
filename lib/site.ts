import type { Config } from "./config";
import { logFault } from "./log";
import { createMailer, type Mailer } from "./notify/mailer";
import { connect, type Store } from "./store/redis";
import type { Clock } from "./time";

/** What every use case works with. It holds connections, and nothing that matters. */
export interface Site {
  config: Config;
  store: Store;
  /** Null when mail is off. */
  mailer: Mailer | null;
  /** How push reaches the browser vendors' services. */
  post: typeof fetch;
  clock: Clock;
  /** Runs work once the answer has gone out. If the process dies first, the outbox remembers. */
  afterAnswer(work: () => Promise<void>): void;
}

export function createSite(
  config: Config,
  clock: Clock,
  schedule: (work: () => Promise<void>) => void,
): Site {
  return {
    config,
    store: connect(config.redis),
    mailer: config.mail && createMailer(config.mail),
    post: (...request) => fetch(...request),
    clock,
    afterAnswer: (work) =>
      schedule(() => work().catch((error: unknown) => logFault("Work after an answer failed", error))),
  };
}
