/** Why the referee says no. */
export interface Refused {
  ok: false;
  /** In English, for a player. */
  error: string;
  /** The same as a code, from which it can be worded in any language. Every ruling that a player can meet has one. */
  reason?: string;
  /** What that wording needs besides the code. */
  params?: Record<string, unknown>;
}

/** The referee's answer: what follows, or why not. */
export type Ruling<T> = { ok: true; value: T } | Refused;

export function allow<T>(value: T): Ruling<T> {
  return { ok: true, value };
}

export function refuse(error: string, reason?: string, params?: Refused["params"]): Refused {
  return { ok: false, error, reason, params };
}
