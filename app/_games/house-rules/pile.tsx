import type { ReactNode } from "react";
import { CardFace } from "@/app/_cards/card-face";
import { cardName, type Card } from "@/engine/cards";
import { at } from "@/engine/lists";

const SHOWN = 4;

/** The last few cards of the pile, fanned, with those about to be played on top. It is as tall as its parent. */
export function Pile({ cards, planned }: { cards: readonly Card[]; planned: readonly Card[] }): ReactNode {
  const shown = [...cards.slice(planned.length > 0 ? -1 : -SHOWN), ...planned];
  // In hundredths of a card's height, so that any number of them is about two cards wide.
  const overlap = Math.max(71 - 72 / (shown.length - 1), 14);
  return (
    <div
      role="img"
      aria-label={`The pile, with the ${cardName(at(cards, -1))} on top`}
      className="flex h-full"
    >
      {shown.map((card, index) => (
        <div
          key={card}
          style={{ marginLeft: index > 0 ? `-${overlap}cqh` : 0 }}
          className={`aspect-5/7 h-full rounded-lg ${planned.includes(card) ? "ring-3 ring-lit" : index < shown.length - planned.length - 1 ? "brightness-85" : ""}`}
        >
          <CardFace card={card} />
        </div>
      ))}
    </div>
  );
}

/** The middle of the table: a row whose cards grow with the room that there is. */
export function Centre({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="my-1.5 flex min-h-14 grow basis-14 items-center">
      <div className="[container-type:size] flex size-full max-h-[min(42vw,13rem)] items-center justify-center gap-3">
        {children}
      </div>
    </div>
  );
}

/** What has happened lately, with the newest in sight. */
export function News({ lines }: { lines: readonly { words: string; isMistake?: boolean }[] }): ReactNode {
  return (
    <div
      role="log"
      aria-label="Latest moves"
      tabIndex={0}
      className="flex max-h-28 min-h-9 shrink flex-col-reverse overflow-y-auto"
    >
      <div className="space-y-0.5 text-center text-[13px] leading-tight font-semibold sm:text-base">
        {lines.map(({ words, isMistake }, index) => (
          <p key={index} className={isMistake ? "text-stamp" : "text-post"}>
            {words}
          </p>
        ))}
      </div>
    </div>
  );
}
