import { useState } from "react";
import { allow, type Ruling } from "@/engine/ruling";
import type { TableView } from "@/lib/model/views/table-view";
import type { Sender } from "./game-ui";

export interface Planning<Plan> {
  plan: Plan;
  /** Why the last tap left the plan as it was. */
  objection: string | null;
  propose(ruling: Ruling<Plan>): void;
  undo(): void;
}

/**
 * The move that the player is choosing. It lasts for one turn, and lives only in this page. In a review, `advised` is
 * shown instead.
 */
export function usePlan<Plan>(
  table: TableView,
  sender: Sender,
  noPlan: Plan,
  advised?: Plan | "",
): Planning<Plan> {
  const turn = `${table.seat} ${table.turn} ${sender.refusals}`;
  const [kept, setKept] = useState({ turn, plan: noPlan, objection: null as string | null });
  const { plan, objection } = kept.turn === turn ? kept : { plan: noPlan, objection: null };

  function propose(ruling: Ruling<Plan>): void {
    sender.clearProblem();
    setKept(
      ruling.ok ? { turn, plan: ruling.value, objection: null } : { turn, plan, objection: ruling.error },
    );
  }

  return { plan: advised || plan, objection, propose, undo: () => propose(allow(noPlan)) };
}
