import { useCallback, useEffect, useState } from "react";
import { SECOND } from "@/lib/model/time";
import type { TableView } from "@/lib/model/views/table-view";
import { isVisible, onActivity, useIsAwake } from "./attention";
import { catchUp, listen } from "./listen";
import { toShow, type Show } from "./to-show";

const FRESH_FOR = 15 * SECOND;

/** Going back to a table restores the page as it was first loaded. This remembers what came after. */
let lastShown: TableView | null = null;

function isWaiting({ status, seat, toAct }: TableView): boolean {
  return status === "open" || toAct.some((other) => other !== seat);
}

/** A page that is not listening catches up when it is shown again, or touched after a while. */
function useCatchingUp(id: string, isListening: boolean, show: (table: TableView) => void): void {
  useEffect(() => {
    if (isListening) return;
    let freshUntil = Date.now() + FRESH_FOR;
    return onActivity(() => {
      if (!isVisible()) freshUntil = 0;
      else if (Date.now() > freshUntil) {
        freshUntil = Date.now() + FRESH_FOR;
        void catchUp(id, show);
      }
    });
  }, [id, isListening, show]);
}

/** The table, kept up to date, and a way to show a newer one. */
export function useLiveTable(loaded: TableView, isTalking: boolean): [TableView, (table: TableView) => void] {
  const [latest, setLatest] = useState(() =>
    lastShown?.id === loaded.id && lastShown.seat === loaded.seat ? toShow(loaded, lastShown) : loaded,
  );
  const table = loaded.version > latest.version ? loaded : latest;
  const show = useCallback<Show>(
    (offered, source) => setLatest((shown) => toShow(shown, offered, source)),
    [],
  );
  useEffect(() => {
    lastShown = table;
  }, [table]);

  const { id, seat } = table;
  const isAwake = useIsAwake();
  const waits = isWaiting(table) || isTalking;
  useEffect(
    () => (isAwake && waits ? listen({ id, seat }, show) : undefined),
    [id, seat, isAwake, waits, show],
  );
  useCatchingUp(id, waits, show);
  return [table, show];
}
