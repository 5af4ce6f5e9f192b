type Shelf = "localStorage" | "sessionStorage";

// Some browsers throw on any use of storage. Nothing kept here is needed to play.

export function recall(shelf: Shelf, key: string): string | null {
  try {
    return window[shelf].getItem(key);
  } catch {
    return null;
  }
}

/** Null forgets. Answers whether it worked. */
export function keep(shelf: Shelf, key: string, value: string | null): boolean {
  try {
    if (value === null) window[shelf].removeItem(key);
    else window[shelf].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
