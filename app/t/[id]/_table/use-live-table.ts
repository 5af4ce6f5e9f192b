import { useCallback, useEffect, useState } from "react";
import type { TableView } from "@/lib/tables/view";
import { SECOND } from "@/lib/time";
import { isVisible, onStir, useIsAwake } from "./attention";
import { catchUp, listen } from "./listen";

const FRESH_FOR = 30 * SECOND;

/** Going back to a table restores the page as it was first loaded. This remembers what came after. */
let lastShown: TableView | null = null;

/** Answers may arrive out of order. Of two equal ones the first stays: a move's own says who is watching. */
function newer(shown: TableView, offered: TableView): TableView {
  if (offered.version <= shown.version) return shown;
  // A watcher's page reports within moments that it has shown the move. They are still watching.
  const players = offered.players.map((player, seat) =>
    player.reach === "seen" &&
    shown.players[seat]?.reach === "watching" &&
    offered.version === shown.version + 1
      ? { ...player, reach: "watching" as const }
      : player,
  );
  return { ...offered, players };
}

function isWaiting({ status, seat, toAct }: TableView): boolean {
  return status === "open" || toAct.some((other) => other !== seat);
}

/** A page that is not listening catches up when it is shown again, or touched after a while. */
function useCatchingUp(id: string, isListening: boolean, show: (table: TableView) => void): void {
  useEffect(() => {
    if (isListening) return;
    let freshUntil = Date.now() + FRESH_FOR;
    return onStir(() => {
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
    lastShown?.id === loaded.id && lastShown.seat === loaded.seat ? newer(loaded, lastShown) : loaded,
  );
  const table = newer(latest, loaded);
  const show = useCallback((offered: TableView) => {
    // Sitting down, or a link opened in another tab, changes the seat, perhaps with no newer table.
    setLatest((shown) =>
      offered.seat !== shown.seat && (offered.version >= shown.version || shown.seat === null)
        ? offered
        : newer(shown, offered),
    );
  }, []);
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
