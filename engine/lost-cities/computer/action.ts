/** A card packed into one number: its suit's index in the preset, and its value. A suit's investments share a code. */
export type Code = number;

/** Half a turn in one number: a kind plus the card's code. */
export type Action = number;

export const PLAY = 0;
export const DISCARD = 128;
export const TAKE = 256;
export const DRAW = 384;

export function codeOf(suit: number, value: number): Code {
  return (suit << 4) | value;
}

export function kindIn(action: Action): number {
  return action & DRAW;
}

export function codeIn(action: Action): Code {
  return action & 127;
}

export function suitIn(action: Action): number {
  return (action >> 4) & 7;
}

export function valueIn(action: Action): number {
  return action & 15;
}

export function usesPile(action: Action): boolean {
  return kindIn(action) === DISCARD || kindIn(action) === TAKE;
}
