export const MAX_MESSAGE_LENGTH = 500;
export const MAX_NOTE_LENGTH = 1000;

/** The days for each turn that a clock can be set to. */
export const CLOCKS = [3, 7, 14] as const;
