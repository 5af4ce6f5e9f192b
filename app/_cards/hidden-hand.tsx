import type { ReactNode } from "react";
import { range } from "@/engine/lists";
import { CardBack } from "./card-face";

const MOST_SHOWN = 4;

interface Props {
  cards: number;
  /** Changes whenever its owner draws, so that a card is seen to arrive. */
  draws?: string;
}

/** Another player's cards, small and face down. */
export function HiddenHand({ cards, draws }: Props): ReactNode {
  const shown = Math.min(cards, MOST_SHOWN);
  return (
    <span className="relative block h-5 w-6 shrink-0 sm:h-8 sm:w-9">
      {range(shown).map((index) => (
        <span
          key={index}
          data-card={index === shown - 1 ? draws : undefined}
          data-from="deck"
          className="absolute left-1/5 w-3/5 origin-bottom"
          style={{ rotate: `${(index - (shown - 1) / 2) * 12}deg` }}
        >
          <CardBack />
        </span>
      ))}
    </span>
  );
}
