import type { CSSProperties, ReactNode } from "react";
import { CardBack, CardFace, SuitShape } from "@/app/_cards/card-face";
import { cardName, SUIT_NAMES, type Card, type Suit } from "@/engine/cards";
import { capitalize, count, points } from "@/engine/words";
import { SUIT_STYLES } from "@/lib/suit-style";

/** Why a card stands out: the opponent has just laid it, or I am about to. */
export type Mark = "news" | "planned" | null;

export interface Tappable {
  isLit: boolean;
  /** Null while it is not this player's turn. */
  onTap: (() => void) | null;
}

const MARKS = { news: "rounded-md ring-3 ring-post", planned: "rounded-md ring-3 ring-lit" };
/** From this many cards on, the strips that show are too thin for the large index. */
const DENSE_FROM = 8;

function tint(suit: Suit): CSSProperties {
  return { backgroundColor: `color-mix(in srgb, ${SUIT_STYLES[suit].wash} var(--tint), transparent)` };
}

interface PlaceProps extends Tappable {
  label: string;
  className: string;
  style?: CSSProperties;
  children: ReactNode;
}

function Place({ label, isLit, onTap, className, style, children }: PlaceProps): ReactNode {
  return (
    <button
      aria-label={label}
      data-lit={isLit || undefined}
      disabled={!onTap}
      className={`min-w-0 rounded-md disabled:cursor-default ${isLit ? "lit" : ""} ${className}`}
      style={isLit ? undefined : style}
      onClick={() => onTap?.()}
    >
      {children}
    </button>
  );
}

interface ExpeditionProps extends Tappable {
  owner: string;
  suit: Suit;
  cards: Card[];
  score: number;
  mark: Mark;
}

export function Expedition({ owner, suit, cards, score, mark, ...tappable }: ExpeditionProps): ReactNode {
  const contents =
    cards.length > 0 ? `${cards.map(cardName).join(", ")}; scores ${points(score)}` : "not started";
  return (
    <Place
      label={`${owner} ${SUIT_NAMES[suit]} expedition: ${contents}`}
      className="@container relative min-h-0"
      style={tint(suit)}
      {...tappable}
    >
      {/* The last card gives up its picture first. Then all the strips narrow alike. */}
      <span className="absolute -inset-x-1 -top-1 bottom-0 flex flex-col overflow-hidden px-1 pt-1">
        {cards.map((card, index) => (
          <span
            key={index}
            className="block min-h-0 shrink basis-[40cqw] last:min-h-[34cqw] last:shrink-999 last:basis-[140cqw]"
          >
            <span className={`relative block ${mark && index === cards.length - 1 ? MARKS[mark] : ""}`}>
              <CardFace card={card} dense={cards.length >= DENSE_FROM && index < cards.length - 1} />
            </span>
          </span>
        ))}
      </span>
      {tappable.isLit && <Invitation>Play</Invitation>}
    </Place>
  );
}

function Invitation({ children }: { children: string }): ReactNode {
  return (
    <span className="absolute bottom-1 left-1/2 -translate-x-1/2 rounded bg-ink px-1 text-[11px] font-bold whitespace-nowrap text-paper">
      {children}
    </span>
  );
}

interface PileProps extends Tappable {
  suit: Suit;
  cards: Card[];
  mark: Mark;
  verb: "Discard" | "Take";
}

export function Pile({ suit, cards, mark, verb, ...tappable }: PileProps): ReactNode {
  const top = cards.at(-1);
  const contents = top ? `${cardName(top)} on top, ${count(cards.length, "card")}` : "empty";
  return (
    <Place
      label={`${capitalize(SUIT_NAMES[suit])} pile: ${contents}`}
      className="relative grid aspect-5/7 place-items-center border-faded/40 not-has-[[role=img]]:border"
      style={tint(suit)}
      {...tappable}
    >
      {top ? (
        <span className={`block w-full ${mark ? MARKS[mark] : ""}`}>
          <CardFace card={top} />
        </span>
      ) : (
        <SuitShape suit={suit} className="w-1/2 text-faded/60" />
      )}
      {cards.length > 1 && (
        <span className="absolute -top-1.5 -right-1 min-w-4 rounded-full bg-ink text-[10px] leading-4 font-bold text-paper">
          {cards.length}
        </span>
      )}
      {tappable.isLit && <Invitation>{verb}</Invitation>}
    </Place>
  );
}

export function Deck({
  size,
  isPlanned,
  ...tappable
}: Tappable & { size: number; isPlanned: boolean }): ReactNode {
  return (
    <Place
      label={`Deck: ${count(size, "card")}`}
      className={`relative ${isPlanned ? MARKS.planned : ""}`}
      {...tappable}
    >
      <CardBack sign={size} />
      {tappable.isLit && <Invitation>Draw</Invitation>}
    </Place>
  );
}
