import { allow, type Ruling } from "@/engine/ruling";
import type { Sender } from "./game-ui";

export interface Planning<Plan> {
  plan: Plan;
  propose(ruling: Ruling<Plan>): void;
  undo(): void;
}

/** The move that the player is choosing, in a board's own form. In a review, `advised` is shown instead. */
export function planOf<Plan>({ plan, propose }: Sender, noPlan: Plan, advised?: Plan | ""): Planning<Plan> {
  // A plan lasts for one turn, so it is always one that this board has proposed.
  return { plan: advised || ((plan ?? noPlan) as Plan), propose, undo: () => propose(allow(noPlan)) };
}
