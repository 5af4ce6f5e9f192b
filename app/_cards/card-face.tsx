import type { ReactNode } from "react";
import { cardName, FRENCH_SUITS, rankOf, suitOf, type Card, type Rank, type Suit } from "@/engine/cards";
import { SUIT_STYLES } from "@/lib/suit-style";

const SHAPE = "block w-full drop-shadow-[0_1px_1px_#0005]";

/** The rows of pips on each number card, top to bottom. */
const PIP_ROWS: Partial<Record<Rank, number[]>> = {
  2: [1, 1],
  3: [1, 1, 1],
  4: [2, 2],
  5: [2, 1, 2],
  6: [2, 2, 2],
  7: [2, 3, 2],
  8: [3, 2, 3],
  9: [3, 3, 3],
  10: [3, 2, 2, 3],
};

function Shape({ id, x, y, size }: { id: string; x: number; y: number; size: number }): ReactNode {
  return <use href={`#${id}`} x={x - size / 2} y={y - size / 2} width={size} height={size} />;
}

function Pips({ rank, suit }: { rank: Rank; suit: Suit }): ReactNode {
  const id = `suit-${suit}`;
  const rows = PIP_ROWS[rank];
  if (rank === "A") return <Shape id={id} x={50} y={88} size={58} />;
  if (!rows) {
    return (
      <>
        <rect x="12" y="46" width="76" height="84" rx="5" opacity="0.12" />
        <g fill="#c8931d">
          <Shape id="crown" x={50} y={68} size={{ J: 24, Q: 32 }[rank as string] ?? 42} />
        </g>
        <Shape id={id} x={50} y={106} size={38} />
      </>
    );
  }
  return rows.flatMap((count, row) =>
    Array.from({ length: count }, (_, place) => (
      <Shape
        key={`${row} ${place}`}
        id={id}
        x={50 + (place - (count - 1) / 2) * (count === 2 ? 36 : 27)}
        y={88 + (row - (rows.length - 1) / 2) * (rows.length === 2 ? 42 : 84 / rows.length)}
        size={rows.length === 4 ? 19 : 24}
      />
    )),
  );
}

function Scene({ rank, suit }: { rank: Rank; suit: Suit }): ReactNode {
  const travelled = (Number(rank) || 1) - 1;
  return (
    <>
      <svg aria-hidden x="6" y="44" width="88" height="89" viewBox={`${travelled * 40} 0 89 90`}>
        <use href={`#journey-${suit}`} opacity={rank === "X" ? 0.3 : 1} />
      </svg>
      {rank === "X" && <Shape id="coins" x={50} y={88} size={56} />}
    </>
  );
}

interface Props {
  card: Card;
  /** A smaller index, for a card of which only a thin strip shows. */
  dense?: boolean;
}

/** A card that fills its parent's width. Rank and suit stand in the top strip, which shows when stacked. */
export function CardFace({ card, dense }: Props): ReactNode {
  const rank = rankOf(card);
  const suit = suitOf(card);
  const { ink, wash } = SUIT_STYLES[suit];
  const index = dense ? { y: 12, size: 18, font: 26 } : { y: 22, size: 28, font: 42 };
  return (
    <svg role="img" aria-label={cardName(card)} viewBox="0 0 100 140" fill={ink} className={SHAPE}>
      <rect
        x="1"
        y="1"
        width="98"
        height="138"
        rx="9"
        fill={wash}
        stroke={ink}
        strokeOpacity="0.55"
        strokeWidth="2"
      />
      {rank === "X" ? (
        <Shape id="coins" x={23} y={index.y} size={index.size + 2} />
      ) : (
        <text
          x="7"
          y={index.y + index.font * 0.35}
          fontSize={index.font}
          letterSpacing="-2"
          className="font-display"
        >
          {rank}
        </text>
      )}
      <Shape id={`suit-${suit}`} x={rank === "10" ? 73 : 62} y={index.y} size={index.size} />
      {FRENCH_SUITS.includes(suit) ? <Pips rank={rank} suit={suit} /> : <Scene rank={rank} suit={suit} />}
    </svg>
  );
}

/** A card face down, with a sign on it, such as the size of the deck that it stands for. */
export function CardBack({ sign }: { sign?: number | string }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 100 140" className={SHAPE}>
      <use href="#card-back" />
      <text x="50" y="85" textAnchor="middle" fontSize="42" fill="#fffaf0" className="font-display">
        {sign}
      </text>
    </svg>
  );
}

export function SuitShape({ suit, className }: { suit: Suit; className: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 24 24" fill="currentColor" className={className}>
      <use href={`#suit-${suit}`} />
    </svg>
  );
}
