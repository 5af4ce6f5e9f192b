import { useEffect, useEffectEvent } from "react";
import type { Sender } from "@/app/_games/game-ui";
import { awaitAnswer } from "@/app/_ui/actions/answer";
import { runAtTable, type ShownSeat } from "@/app/_ui/actions/commands";
import { keep, recall } from "@/app/_ui/browser/storage";
import type { Submission } from "@/lib/model/play/submission";
import { catchUp } from "./listen";
import type { PageEvent, PageState } from "./page-state";

/**
 * A confirmed move that is kept in sessionStorage across a reload. One build writes it and the next reads it, so no
 * field may be renamed: `place` is the table and seat, and `sending` is the submission.
 */
interface Parked {
  place: ShownSeat;
  sending: Submission;
}

/** What a board uses of the page's state, and the requests that its Confirm makes. */
export function useSender(
  { table, plan, request, problem }: PageState,
  dispatch: (event: PageEvent) => void,
): Sender {
  const { id, seat, turn } = table;
  const parkingKey = `confirmed:${id}`;

  async function send(parked: Parked, mayReload: boolean): Promise<void> {
    dispatch({ is: "sent", request: parked.sending });
    const answer = await awaitAnswer(runAtTable(parked.place, "makeMoves", parked.sending));
    if (answer.ok) return dispatch({ is: "heard", table: answer.value, source: "answer" });
    // This tab is from before a deploy. The new page sends the move again, and the same `turn` makes that safe.
    if (answer.code === "outdated" && mayReload && keep("sessionStorage", parkingKey, JSON.stringify(parked)))
      return location.reload();
    dispatch({ is: "failed", request: parked.sending, failure: answer });
    await catchUp(id, dispatch);
  }

  const sendParked = useEffectEvent(() => {
    const parked = recall("sessionStorage", parkingKey);
    if (!parked) return;
    keep("sessionStorage", parkingKey, null);
    void send(JSON.parse(parked), false);
  });
  useEffect(() => sendParked(), []);

  return {
    plan,
    propose: (ruling) => dispatch({ is: "tapped", ruling }),
    send(moves) {
      // While we do not know what became of a move, it is the only one that can be sent.
      if (!request || problem)
        void send({ place: { id, seat }, sending: { turn, moves: request?.moves ?? moves } }, true);
    },
    isSending: request !== null,
    problem: problem?.words ?? null,
    clearProblem: () => dispatch({ is: "dismissed" }),
  };
}
