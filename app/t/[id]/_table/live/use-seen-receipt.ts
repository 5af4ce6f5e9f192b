import { useEffect } from "react";
import { awaitAnswer } from "@/app/_ui/actions/answer";
import { isInUse, onActivity } from "@/app/_ui/browser/attention";
import type { TableView } from "@/lib/model/views/table-view";
import { seenAction } from "../../actions";

/** News that a person has seen here needs no mail. */
export function useSeenReceipt({ id, seat, version, you }: TableView, isAllShown: boolean): void {
  const hasUnseenNews = isAllShown && you?.hasUnseenNews;
  useEffect(() => {
    if (!hasUnseenNews) return;
    let isSent = false;
    const send = (): void => {
      if (isSent || !isInUse()) return;
      isSent = true;
      // If it is lost, the mail goes after all.
      void awaitAnswer(seenAction({ id, seat }, version));
    };
    send();
    return onActivity(send);
  }, [id, seat, version, hasUnseenNews]);
}
