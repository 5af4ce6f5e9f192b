import type { ReactNode } from "react";
import type { Card } from "@/engine/cards";
import { CardFace } from "./card-face";

interface Props {
  cards: readonly Card[];
  /** A width class. */
  size?: string;
  ringed?: readonly Card[];
}

/** Cards side by side, to look at. */
export function CardRow({ cards, size = "w-11", ringed = [] }: Props): ReactNode {
  return (
    <div className="flex flex-wrap gap-0.5">
      {cards.map((card, index) => (
        <div
          key={index}
          className={`${size} ${ringed.includes(card) ? "relative rounded ring-2 ring-lit" : ""}`}
        >
          <CardFace card={card} />
        </div>
      ))}
    </div>
  );
}
