"use client";

import { useRouter } from "next/navigation";
import { useEffect, type ReactNode } from "react";

/** The Back button restores this page from a cache, by when the list may be out of date. */
let hasBeenLeft = false;
if (typeof window !== "undefined") window.addEventListener("popstate", () => (hasBeenLeft = true));

/** The list costs nothing while it is out of sight, and is up to date when it is seen again. */
export function RefreshWhenShown(): ReactNode {
  const router = useRouter();
  useEffect(() => {
    const refresh = (): void => void (document.visibilityState === "visible" && router.refresh());
    if (hasBeenLeft) refresh();
    hasBeenLeft = false;
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, [router]);
  return null;
}
