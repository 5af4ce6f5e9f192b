import type { Letter } from "./letters";

/**
 * "failed" is a failure that may pass. "site-fault" lasts until whoever runs the site mends a login or a quota.
 * Both are worth another try. "gone" means that the destination does not exist, so another try is useless.
 */
export type SendResult = "sent" | "failed" | "site-fault" | "gone";

/** A way to reach people. It renders a letter in its own form and sends it. It logs a failure and does not throw. */
export interface Channel<Destination> {
  send(to: Destination, letter: Letter): Promise<SendResult>;
}
