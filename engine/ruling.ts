/** The referee's answer: what follows, or the reason why not, in a player's words. */
export type Ruling<T> = { ok: true; value: T } | { ok: false; error: string };

export function allow<T>(value: T): Ruling<T> {
  return { ok: true, value };
}

export function refuse(error: string): Ruling<never> {
  return { ok: false, error };
}
