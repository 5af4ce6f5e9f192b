import type { DescribePenalty } from "../game";

// Apart from words.ts, because every table's page loads this, whatever its game.
export const describePenalty: DescribePenalty = (name, paidFor, text) =>
  paidFor === "message"
    ? `${name} asked a question, and took a card: ${text}`
    : `${name} took a card for breaking “${text}”`;
