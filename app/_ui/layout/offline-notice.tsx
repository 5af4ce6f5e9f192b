"use client";

import { useSyncExternalStore, type ReactNode } from "react";

function onConnectionChange(listener: () => void): () => void {
  const listening = new AbortController();
  for (const type of ["online", "offline"]) addEventListener(type, listener, { signal: listening.signal });
  return () => listening.abort();
}

/** It lies over the page's top edge, so that nothing moves under a finger. */
export function OfflineNotice(): ReactNode {
  const isOffline = useSyncExternalStore(
    onConnectionChange,
    () => !navigator.onLine,
    () => false,
  );
  return (
    <div aria-live="polite" className="pointer-events-none fixed inset-x-0 top-0 z-40">
      {isOffline && (
        <p className="grid h-12 place-items-center bg-ink px-3 text-center text-sm leading-tight font-semibold text-paper">
          You are offline. What you choose is kept: send it when you are back.
        </p>
      )}
    </div>
  );
}
