import type { DescribePenalty } from "../game";
import { isolated, quoted } from "../words";

// This is kept out of words.ts, because every table's page loads it, whatever its game.
export const describePenalty: DescribePenalty = (name, paidFor, text) =>
  paidFor === "message"
    ? `${name} asked a question, and took a card: ${isolated(text)}`
    : `${name} took a card for breaking ${quoted(text)}`;
