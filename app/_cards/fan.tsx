import type { CSSProperties, ReactNode } from "react";
import type { Card } from "@/engine/cards";
import { CardFace } from "./card-face";

/** Cards spread as in a hand, for show. `className` sets `--card`, the width of one. */
export function Fan({ cards, className }: { cards: readonly Card[]; className: string }): ReactNode {
  return (
    <div aria-hidden className={`flex justify-center pb-[calc(var(--card)*0.2)] ${className}`}>
      {cards.map((card, index) => (
        <div
          key={card}
          className="fanned -mx-[calc(var(--card)*0.13)] w-(--card) shrink-0"
          style={{ "--position": index - (cards.length - 1) / 2 } as CSSProperties}
        >
          <CardFace card={card} />
        </div>
      ))}
    </div>
  );
}
