import type { ReactNode } from "react";
import { cardName, type Card } from "@/engine/cards";
import { CardBack, CardFace } from "./card-face";

interface Props {
  label: string;
  /** Null is a card that is yet to be drawn. */
  cards: readonly (Card | null)[];
  /** Indexes into `cards`. */
  raised: number | null;
  fresh: number | null;
  /** Null while no card can be chosen. */
  onTap: ((index: number) => void) | null;
}

/** One row of cards that overlap as much as they must. */
export function Hand({ label, cards, raised, fresh, onTap }: Props): ReactNode {
  return (
    <div role="group" aria-label={label} className="flex justify-center pt-3 [--card:min(15cqw,9.5dvh)]">
      {cards.map((card, index) => (
        <div key={index} className="min-w-0 shrink basis-[calc(var(--card)+2px)] last:shrink-0">
          {card ? (
            <button
              aria-label={`${cardName(card)}${index === fresh ? ", just drawn" : ""}`}
              aria-pressed={index === raised}
              disabled={!onTap}
              className="relative block w-(--card) rounded-md disabled:cursor-default aria-pressed:-translate-y-3 aria-pressed:ring-3 aria-pressed:ring-lit motion-safe:transition-transform"
              onClick={() => onTap?.(index)}
            >
              <CardFace card={card} />
              {index === fresh && (
                <span className="absolute bottom-1 left-1 rounded bg-post px-1 text-[10px] leading-4 font-bold text-on-post">
                  new
                </span>
              )}
            </button>
          ) : (
            <div className="relative w-(--card)">
              <CardBack />
            </div>
          )}
        </div>
      ))}
    </div>
  );
}
