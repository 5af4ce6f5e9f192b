import type { ReactNode } from "react";
import type { Suit } from "@/engine/cards";
import { Panoramas } from "./panoramas";

/** Each suit's shape, in a box of 24 by 24, so that suits differ without their colors too. */
const SHAPES: Record<Suit, string> = {
  Y: "M12 0l2.6 5.7L20.5 3.5l-2.2 5.9L24 12l-5.7 2.6 2.2 5.9-5.9-2.2L12 24l-2.6-5.7-5.9 2.2 2.2-5.9L0 12l5.7-2.6-2.2-5.9 5.9 2.2z",
  B: "M12 0C16 6 20.5 10.5 20.5 15.5a8.5 8.5 0 0 1-17 0C3.5 10.5 8 6 12 0z",
  W: "M10 0h4v8.5l7.4-4.2 2 3.4L16 12l7.4 4.3-2 3.4-7.4-4.2V24h-4v-8.5l-7.4 4.2-2-3.4L8 12 .6 7.7l2-3.4L10 8.5z",
  G: "M23 1C23 15 17 22 6.5 20.5L3 24l-2-2 3-3.5C1 7 10 1 23 1z",
  R: "M8 2l2 2.5L12 1l2 3.5L16 2l8 21H0z",
  P: "M14 .5A11.7 11.7 0 1 0 23.5 16 9.5 9.5 0 0 1 14 .5z",
  C: "M12 .5a5.3 5.3 0 0 1 4.4 8.3 5.4 5.4 0 1 1-3.2 8.6c.2 2.8 1.2 4.8 3 6.1H7.8c1.8-1.3 2.8-3.3 3-6.1a5.4 5.4 0 1 1-3.2-8.6A5.3 5.3 0 0 1 12 .5z",
  D: "M12 0Q16 7 21.5 12 16 17 12 24 8 17 2.5 12 8 7 12 0z",
  H: "M12 23C8 17 1 13.5 1 7.5a5.7 5.7 0 0 1 11-2.2 5.7 5.7 0 0 1 11 2.2c0 6-7 9.5-11 15.5z",
  S: "M12 0c3.5 5.5 10.5 8.5 10.5 14a5 5 0 0 1-9.3 2.8c.2 3 1.2 5.3 3 6.7H7.8c1.8-1.4 2.8-3.7 3-6.7A5 5 0 0 1 1.5 14C1.5 8.5 8.5 5.5 12 0z",
};

/** All drawings, once in each page, for cards to refer to. They cost the browser no script. */
export function CardArt(): ReactNode {
  return (
    <svg aria-hidden width="0" height="0" className="absolute">
      <defs>
        {Object.entries(SHAPES).map(([suit, outline]) => (
          <symbol key={suit} id={`suit-${suit}`} viewBox="0 0 24 24">
            <path d={outline} />
          </symbol>
        ))}
        <symbol id="coins" viewBox="0 0 24 24">
          <g fill="#f2c14e" stroke="#5c3d00" strokeWidth="1.3">
            {[15, 10.5, 6].map((y) => (
              <path key={y} d={`M2 ${y}v3.5c0 5.5 20 5.5 20 0V${y}c0-5.5-20-5.5-20 0 0 5.5 20 5.5 20 0`} />
            ))}
          </g>
        </symbol>
        <symbol id="crown" viewBox="0 0 24 24">
          <path d="M1 6l6 6 5-9 5 9 6-6-2.5 12h-17zM3.5 19.5h17V22h-17z" />
        </symbol>
        <symbol id="stamp" viewBox="0 0 32 32">
          <rect x="3" y="1" width="26" height="30" fill="#b8322a" />
          <path
            d="M3 1h26v30H3z"
            fill="none"
            stroke="var(--color-paper)"
            strokeWidth="2.6"
            strokeDasharray="0 4.67"
            strokeLinecap="round"
          />
          <path d="M16 7l7 9-7 9-7-9z" fill="#fffaf0" />
        </symbol>
        <symbol id="card-back" viewBox="0 0 100 140">
          <rect
            x="1"
            y="1"
            width="98"
            height="138"
            rx="9"
            fill="#fffaf0"
            stroke="#00000040"
            strokeWidth="1.5"
          />
          <g fill="none" strokeWidth="6" strokeDasharray="9 19">
            <rect x="8" y="8" width="84" height="124" rx="4" pathLength="392" stroke="#b8322a" />
            <rect
              x="8"
              y="8"
              width="84"
              height="124"
              rx="4"
              pathLength="392"
              stroke="#24508f"
              strokeDashoffset="14"
            />
          </g>
          <rect x="15" y="15" width="70" height="110" rx="3" fill="#24508f" />
          <path
            d="M22 28q7-6 14 0t14 0 14 0 14 0M22 112q7-6 14 0t14 0 14 0 14 0"
            fill="none"
            stroke="#8fb0e0"
            strokeWidth="2.5"
          />
        </symbol>
        <Panoramas />
      </defs>
    </svg>
  );
}
