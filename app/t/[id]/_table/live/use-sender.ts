import { useEffect, useEffectEvent, useState } from "react";
import type { Sender } from "@/app/_games/game-ui";
import type { Failure } from "@/app/_ui/actions/answer";
import { runAtTable, type ShownSeat } from "@/app/_ui/actions/commands";
import { useAction } from "@/app/_ui/actions/use-action";
import { keep, recall } from "@/app/_ui/browser/storage";
import type { Submission } from "@/lib/model/play/submission";
import type { TableProps } from "../table-props";
import { catchUp } from "./listen";

/**
 * A confirmed move that is kept in sessionStorage across a reload. One build writes it and the next reads it, so no
 * field may be renamed: `place` is the table and seat, and `sending` is the submission.
 */
interface Parked {
  place: ShownSeat;
  sending: Submission;
}

function isRefusal({ code }: Failure): boolean {
  return code === "illegal" || code === "stale";
}

export function useSender({ table, show }: TableProps): Sender {
  const { run, isBusy, failure, clearFailure } = useAction();
  const [sentTurn, setSentTurn] = useState(table.turn);
  const [refusals, setRefusals] = useState(0);
  const parkingKey = `confirmed:${table.id}`;

  async function send(parked: Parked, mayReload: boolean, onRefusal?: () => void): Promise<void> {
    const answer = await run(() => runAtTable(parked.place, "makeMoves", parked.sending));
    if (!answer) return;
    if (answer.ok) return show(answer.value);
    // This tab is from before a deploy. The new page sends the move again, and the same `turn` makes that safe.
    if (
      answer.code === "outdated" &&
      mayReload &&
      keep("sessionStorage", parkingKey, JSON.stringify(parked))
    ) {
      return location.reload();
    }
    if (isRefusal(answer)) onRefusal?.();
    await catchUp(table.id, show);
  }

  const sendParked = useEffectEvent(() => {
    const parked = recall("sessionStorage", parkingKey);
    if (!parked) return;
    keep("sessionStorage", parkingKey, null);
    void send(JSON.parse(parked), false);
  });
  useEffect(() => sendParked(), []);

  // When the turn comes round again, an error from the last one no longer applies.
  const isMyTurn = table.legalMoves.length > 0;
  const forget = useEffectEvent(clearFailure);
  useEffect(() => {
    if (isMyTurn) forget();
  }, [isMyTurn]);

  return {
    send(moves) {
      setSentTurn(table.turn);
      const { id, seat, turn } = table;
      void send({ place: { id, seat }, sending: { turn, moves } }, true, () => setRefusals(refusals + 1));
    },
    isSending: isBusy,
    // If the turn has changed, a move whose answer was lost has arrived after all.
    problem: failure && (isRefusal(failure) || sentTurn === table.turn) ? failure.message : null,
    refusals,
    clearProblem: clearFailure,
  };
}
