import type { ReactNode } from "react";
import type { Card } from "@/engine/cards";
import { CardFace } from "./card-face";

/** Cards side by side, to look at. `size` is a width class. */
export function CardRow({ cards, size = "w-11" }: { cards: readonly Card[]; size?: string }): ReactNode {
  return (
    <div className="flex flex-wrap gap-0.5">
      {cards.map((card, index) => (
        <div key={index} className={size}>
          <CardFace card={card} />
        </div>
      ))}
    </div>
  );
}
