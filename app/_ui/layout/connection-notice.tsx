"use client";

import { useSyncExternalStore, type ReactNode } from "react";
import { onActivity } from "../browser/attention";

/** It lies over the page's top edge, so that nothing moves under a finger. */
function Notice({ words, className = "" }: { words: string | false; className?: string }): ReactNode {
  return (
    <div aria-live="polite" className="pointer-events-none fixed inset-x-0 top-0 z-40">
      {words && (
        <p key={words} className={`banner ${className}`}>
          {words}
        </p>
      )}
    </div>
  );
}

function useIsOffline(): boolean {
  return useSyncExternalStore(
    onActivity,
    () => !navigator.onLine,
    () => false,
  );
}

export function OfflineNotice(): ReactNode {
  return (
    <Notice
      words={useIsOffline() && "You are offline. What you choose is kept: send it when you are back."}
    />
  );
}

/** For a page that changes by itself, while it may be behind. */
export function BehindNotice({ isAsleep, isUnsure }: { isAsleep: boolean; isUnsure?: boolean }): ReactNode {
  if (useIsOffline()) return null;
  return isUnsure ? (
    // Catching up mostly takes a moment, and a notice would only flicker.
    <Notice words="Catching up… This page may be behind." className="belated" />
  ) : (
    <Notice words={isAsleep && "This page is asleep, and may be behind. Tap to wake it."} />
  );
}
