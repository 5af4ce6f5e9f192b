import type { ReactNode } from "react";
import { CardFace } from "@/app/_cards/card-face";
import { Postmark } from "@/app/_ui/icons/icon";
import { cardName, type Card } from "@/engine/cards";
import type { Seat } from "@/engine/game";
import { at } from "@/engine/lists";

/** How far each card lies to the left of the top one, in hundredths of its width. */
const SPREAD = [0, 46, 56, 63];

interface Props {
  cards: readonly Card[];
  /** Chosen, and shown on top. */
  planned: readonly Card[];
  /** Whether they are confirmed, and have left the hand. */
  isLaid: boolean;
  events: readonly { is: string; seat: Seat; cards?: Card[] }[];
}

/** The last few cards of the pile, spread. It is as tall as its parent, and its width does not depend on the cards. */
export function Pile({ cards, planned, isLaid, events }: Props): ReactNode {
  const shown = [...cards, ...planned].slice(-SPREAD.length);
  const playerOf = (card: Card): Seat | undefined =>
    events.findLast((event) => event.is === "play" && event.cards?.includes(card))?.seat;
  return (
    <div
      role="img"
      aria-label={`The pile, with the ${cardName(at(cards, -1))} on top`}
      data-spot="pile"
      className="relative ml-[45cqh] aspect-5/7 h-full only:ml-0"
    >
      {shown.map((card, index) => {
        const depth = shown.length - 1 - index;
        const isPreview = planned.includes(card) && !isLaid;
        return (
          <div key={card} className="absolute inset-0" style={{ translate: `-${at(SPREAD, depth)}%` }}>
            <div
              data-card={isPreview ? undefined : card}
              data-from={`seat-${playerOf(card)}`}
              className={`rounded-[9%/6.5%] ${isPreview ? "ring-3 ring-lit" : depth > planned.length ? "brightness-85" : ""}`}
            >
              <CardFace card={card} />
            </div>
          </div>
        );
      })}
    </div>
  );
}

interface CentreProps {
  news: readonly { words: string; isMistake?: boolean }[];
  /** A row of cards, which grow with the room that there is. */
  children: ReactNode;
}

/** The middle of the table, with what has happened lately below it and the newest in sight. */
export function Centre({ news, children }: CentreProps): ReactNode {
  return (
    <div className="cloth mt-1.5 flex min-h-[7rem] grow basis-[7rem] flex-col gap-1 px-2.5 pt-3 pb-2">
      <Postmark className="top-3 right-3 w-1/3 -rotate-8 opacity-15" />
      <div className="relative min-h-14 grow-3 basis-0">
        <div className="[container-type:size] absolute inset-0 my-auto flex max-h-[min(42vw,13rem)] items-center justify-center gap-3">
          {children}
        </div>
      </div>
      <div
        role="log"
        aria-label="Latest moves"
        tabIndex={0}
        className="flex min-h-[3rem] grow basis-0 flex-col-reverse overflow-y-auto"
      >
        <div className="my-auto space-y-0.5 text-center text-fine leading-tight font-semibold sm:text-base">
          {news.map(({ words, isMistake }, index) => (
            <p key={`${index} ${words}`} className={isMistake ? "text-stamp" : ""}>
              {words}
            </p>
          ))}
        </div>
      </div>
    </div>
  );
}
