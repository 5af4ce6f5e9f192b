import { useEffect, useState } from "react";
import { MINUTE } from "@/lib/model/time";

const AWAKE_FOR = 5 * MINUTE;
const RECENTLY = MINUTE;

let lastTouch = -Infinity;
const listeners = new Set<() => void>();

function noteActivity(event: Event): void {
  // Loading or showing a page is no touch: mail scanners do both.
  if (event.isTrusted && (event.type === "pointerdown" || event.type === "keydown")) lastTouch = Date.now();
  for (const listener of listeners) listener();
}

if (typeof window !== "undefined") {
  for (const type of ["pointerdown", "keydown", "visibilitychange", "pageshow", "online", "offline"]) {
    window.addEventListener(type, noteActivity, { capture: true, passive: true });
  }
}

function isVisible(): boolean {
  return document.visibilityState === "visible";
}

/** Whether a person is surely looking at this page. */
export function isInUse(): boolean {
  return isVisible() && Date.now() - lastTouch < RECENTLY;
}

/** Calls back whenever the page is touched, shown or hidden, or its connection changes. Returns a function that stops this. */
export function onActivity(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/**
 * Whether the page is visible, and was opened, shown or touched in the last five minutes. Only such a page keeps a
 * stream open or polls. Null until the page has hydrated.
 */
export function useIsAwake(): boolean | null {
  const [isAwake, setAwake] = useState<boolean | null>(null);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const wake = (): void => {
      clearTimeout(timer);
      setAwake(isVisible());
      timer = setTimeout(() => setAwake(false), AWAKE_FOR);
    };
    wake();
    const stop = onActivity(wake);
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, []);
  return isAwake;
}
