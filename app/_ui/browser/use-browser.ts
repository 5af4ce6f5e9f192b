import { useSyncExternalStore } from "react";

const neverChanges = (): (() => void) => () => {};

/** A fact that only the browser knows. It is `onServer` until the page has come alive. */
export function useBrowser<T>(read: () => T, onServer: T): T {
  return useSyncExternalStore(neverChanges, read, () => onServer);
}
