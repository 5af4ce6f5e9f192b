import type { Letter } from "./letters";

/** "failed" may pass, and is worth another try. "gone" means that this destination will never take a letter again. */
export type SendResult = "sent" | "failed" | "gone";

/** A way to reach people. It renders a letter in its own form and sends it. It logs a failure and does not throw. */
export interface Channel<Destination> {
  send(to: Destination, letter: Letter): Promise<SendResult>;
}
