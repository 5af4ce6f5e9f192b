import type { Rank, Suit } from "@/engine/cards";
import { SUIT_STYLES } from "@/lib/model/suit-style";
import { around, disc, dots, group, line, paired, put, shape, times, turned, type Drawing } from "./pen";
import { pip } from "./shapes";

const GOLD = "#c8931d";
const ASIDE = 25;
const REACH = 34;

/** The heights of the pips in the two outer columns and in the middle one, from -1 at the top to 1. */
const ARRANGEMENTS: Partial<Record<Rank, { outer: number[]; middle: number[] }>> = {
  2: { outer: [], middle: [-0.8, 0.8] },
  3: { outer: [], middle: [-0.92, 0, 0.92] },
  4: { outer: [-0.85, 0.85], middle: [] },
  5: { outer: [-0.9, 0.9], middle: [0] },
  6: { outer: [-0.95, 0, 0.95], middle: [] },
  7: { outer: [-0.95, 0, 0.95], middle: [-0.48] },
  8: { outer: [-0.95, 0, 0.95], middle: [-0.48, 0.48] },
  9: { outer: [-1, -1 / 3, 1 / 3, 1], middle: [0] },
  10: { outer: [-1, -1 / 3, 1 / 3, 1], middle: [-2 / 3, 2 / 3] },
};

/** A number card's pips around the origin, the lower ones upside down. */
export function pips(rank: Rank, suit: Suit): Drawing {
  const { outer = [], middle = [] } = ARRANGEMENTS[rank] ?? {};
  const size = outer.length === 4 ? 20.5 : 29 - outer.length * 2;
  const placed =
    (x: number) =>
    (height: number): Drawing =>
      put(x, height * REACH, 1, turned(height > 0 ? 180 : 0, pip(suit, SUIT_STYLES[suit].ink, size)));
  // The panel sets the pips apart, so that nobody counts the suit sign in the corner as one of them.
  const panel = shape(
    `${SUIT_STYLES[suit].ink}14`,
    "M-37-48h74q6 0 6 6v84q0 6-6 6h-74q-6 0-6-6v-84q0-6 6-6z",
  );
  return group(panel, outer.map(placed(-ASIDE)), middle.map(placed(0)), outer.map(placed(ASIDE)));
}

/** One great pip, engraved, in a postmark's ring and a wreath. */
export function ace(suit: Suit): Drawing {
  const { ink, wash } = SUIT_STYLES[suit];
  const leaves = shape(GOLD, "M0 39q3-6 9-6-2 6-9 6zM0 39q6-2 10 3-6 2-10-3z");
  return group(
    disc(GOLD, 0, 0, 33),
    disc(wash, 0, 0, 32),
    dots(GOLD, 1.3, 3.1, "M0-29.6a29.6 29.6 0 0 1 0 59.2 29.6 29.6 0 0 1 0-59.2"),
    paired(times(9, (sprig) => turned(-4 - sprig * 16.5, leaves))),
    put(0, -41, 1, around(4, shape(ink, "M0-5l1.6 5h-3.2z"))),
    put(
      0,
      suit === "H" ? 2 : -1,
      1,
      pip(suit, ink, 48),
      pip(suit, wash, 37),
      pip(suit, ink, 33),
      around(4, line(wash, 1, "M0 0v-5")),
      disc(GOLD, 0, 0, 2.2),
    ),
  );
}
