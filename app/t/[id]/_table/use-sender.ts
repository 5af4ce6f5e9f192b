import { useEffect, useEffectEvent, useState } from "react";
import type { Sender } from "@/app/_games/game-ui";
import { keep, recall } from "@/app/_ui/storage";
import { useAction } from "@/app/_ui/use-action";
import type { Sending } from "@/lib/tables/move";
import { moveAction, type Place } from "../actions";
import { catchUp } from "./listen";
import type { TableProps } from "./table-props";

/** A confirmed move that waits out a reload. The next build reads it, so its shape must not change. */
interface Parked {
  place: Place;
  sending: Sending;
}

export function useSender({ table, place, show }: TableProps): Sender {
  const { run, isBusy, failure, clearFailure } = useAction();
  const [sentTurn, setSentTurn] = useState(table.turn);
  const parkingKey = `confirmed:${table.id}`;

  async function send(parked: Parked, mayReload: boolean): Promise<void> {
    const answer = await run(() => moveAction(parked.place, parked.sending));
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
    await catchUp(table.id, show);
  }

  const sendParked = useEffectEvent(() => {
    const parked = recall("sessionStorage", parkingKey);
    if (!parked) return;
    keep("sessionStorage", parkingKey, null);
    void send(JSON.parse(parked), false);
  });
  useEffect(() => sendParked(), []);

  const wasRefused = failure?.code === "illegal" || failure?.code === "stale";
  return {
    send(moves) {
      setSentTurn(table.turn);
      void send({ place, sending: { turn: table.turn, moves } }, true);
    },
    isSending: isBusy,
    // If the turn has changed, a move whose answer was lost has arrived after all.
    problem: failure && (wasRefused || sentTurn === table.turn) ? failure.message : null,
    wasRefused,
    clearProblem: clearFailure,
  };
}
