import type { ReactNode } from "react";
import { CardBack, CardFace } from "@/app/_cards/card-face";
import { CardRow } from "@/app/_cards/card-row";
import type { Card } from "@/engine/cards";
import { at } from "@/engine/lists";

/** A suit's numbers in a row: the whole journey. */
export function Journey({ numbers }: { numbers: readonly Card[] }): ReactNode {
  return (
    <figure className="cloth p-3">
      <div className="flex">
        {numbers.map((card) => (
          <div key={card} className="min-w-0 grow basis-0">
            <CardFace card={card} />
          </div>
        ))}
      </div>
      <figcaption className="pt-2 text-center text-sm">
        Each number is a step further, and the 10 reaches the lost city.
      </figcaption>
    </figure>
  );
}

/** One suit's column of the table, with what each place is for. */
export function Column({ numbers }: { numbers: readonly Card[] }): ReactNode {
  const places: [number[], string][] = [
    [[1], "The other player’s expedition."],
    [[0], "The discard pile, which you share. Either of you may draw its top card."],
    [[2, 5], "Your expedition."],
  ];
  return (
    <figure className="note grid grid-cols-[auto_1fr] items-center gap-x-3 gap-y-1.5">
      {places.map(([indexes, words]) => (
        <div key={words} className="contents">
          <CardRow cards={indexes.map((index) => at(numbers, index))} size="w-10" />
          <p>{words}</p>
        </div>
      ))}
      <div className="w-10">
        <CardBack sign={30} />
      </div>
      <p>The deck, with the number of cards left. It is the round’s clock.</p>
    </figure>
  );
}
