import { useSyncExternalStore } from "react";

const neverChanges = (): (() => void) => () => {};

/** A value that only the browser knows. It is `onServer` until the page has hydrated. */
export function useBrowser<T>(read: () => T, onServer: T): T {
  return useSyncExternalStore(neverChanges, read, () => onServer);
}
