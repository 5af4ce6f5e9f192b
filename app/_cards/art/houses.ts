import type { Suit } from "@/engine/cards";
import { around, box, disc, group, line, oval, paired, put, shape, turned, type Drawing } from "./pen";

export const INK = "#2a2030";
export const GOLD = "#eab535";
export const LINEN = "#fffaf0";
const STEEL = "#dfe7ee";

export type Court = "J" | "Q" | "K";

export interface House {
  suit: Suit;
  ground: string;
  robe: string;
  trim: string;
  /** The sitter's skin and hair, and what they hold. */
  sitters: Record<Court, [skin: string, hair: string, attribute: Drawing]>;
}

// The things that the court figures hold, each drawn with the hand at the origin.
const shaft = line("#6b4423", 2.2, "M0 16v-62");
const sword = group(
  shape(STEEL, "M-3-8v-46l3-8 3 8v46z"),
  line("#8a97a8", 0.8, "M0-56v46"),
  line(GOLD, 3, "M-7-7H7M0-7V9"),
);
const axe = group(shaft, shape(STEEL, "M-5-48l6 1q4-1 6-7 7 12 0 24-2-6-6-7l-6 1z"), disc(GOLD, 0, -50, 2.4));
const sceptre = group(
  line(GOLD, 2.6, "M0 16v-58"),
  disc(GOLD, 0, -44, 5.5),
  disc("#b81d2b", 0, -44, 2.6),
  line(GOLD, 2, "M0-49v-8M-3-54h6M-3-35h6"),
);
const orb = group(
  disc(GOLD, 0, -11, 9),
  line("#8a5a10", 1.2, "M-9-11H9M0-11v-9"),
  line(GOLD, 2.4, "M0-20v-10M-4-26h8"),
);
const stem = group(
  line("#2f6b3f", 1.6, "M0 10v-40"),
  shape("#2f6b3f", "M0-10q0-9 8-11 0 9-8 11zM0-16q0-8-7-9 0 8 7 9z"),
);
const rose = group(
  stem,
  put(
    0,
    -34,
    1,
    around(5, disc("#c81f35", 0, -4.4, 4)),
    around(5, disc("#f27a86", 0, 2, 2)),
    disc(GOLD, 0, 0, 1.6),
  ),
);
const lily = group(
  stem,
  put(
    0,
    -29,
    1,
    paired(shape(LINEN, "M0 0q1-12 9-12-3 3-3 7Q4 0 0 0z")),
    shape(LINEN, "M0 0q-6-9 0-18 6 9 0 18z"),
    line(GOLD, 1.4, "M0-1v-8"),
  ),
);
const fan = group(
  [-36, -18, 0, 18, 36].map((angle) =>
    turned(angle - 8, shape(angle % 36 ? GOLD : LINEN, "M0 0l-4-22q4-4 8 0z")),
  ),
);
const mirror = group(
  line(GOLD, 2.4, "M0 8v-28"),
  oval(GOLD, 0, -29, 8, 11),
  oval("#cfeaf5", 0, -29, 5.8, 8.6),
  line(LINEN, 1.2, "M-2-27l4-6"),
);
const letter = put(
  -3,
  -10,
  1,
  turned(
    -14,
    box(LINEN, -11, -8, 22, 15),
    line(INK, 0.7, "M-11-8h22V7h-22zl11 9 11-9"),
    disc("#b81d2b", 0, 1, 2.6),
  ),
);
const halberd = group(
  shaft,
  shape(STEEL, "M0-64l3 14 6-3q3 7 0 14l-9-4-7-3 5-3z"),
  line("#b81d2b", 3, "M0-37v4"),
);
const postHorn = group(
  line(GOLD, 2.4, "M0 2c-14 0-14-17-3-17S8 2 0 2M4-4q3-10 0-18"),
  shape(GOLD, "M2-18q0-8-6-13l14-2q-5 7-4 15z"),
);
const bow = group(line(LINEN, 0.7, "M-5-50v66"), line("#6b4423", 2.2, "M-5-50C10-34 8-10-5 16"));

export const HOUSES: House[] = [
  {
    suit: "C",
    ground: "#b9d6ae",
    robe: "#1f6140",
    trim: "#b8452a",
    sitters: {
      K: ["#c98c5e", "#3a2a22", orb],
      Q: ["#f6d0ac", "#b5502a", fan],
      J: ["#f0c49c", "#6b4423", bow],
    },
  },
  {
    suit: "D",
    ground: "#f7d596",
    robe: "#c85014",
    trim: "#1f6f80",
    sitters: {
      K: ["#f0c49c", "#b5602a", axe],
      Q: ["#b97a4e", "#261a1c", mirror],
      J: ["#f6d0ac", "#d9a030", postHorn],
    },
  },
  {
    suit: "H",
    ground: "#f5bfb5",
    robe: "#b81d2b",
    trim: "#24508f",
    sitters: {
      K: ["#f6d0ac", "#f0ece4", sceptre],
      Q: ["#f8d8b8", "#d99a28", rose],
      J: ["#c98c5e", "#261a1c", letter],
    },
  },
  {
    suit: "S",
    ground: "#a9bfdc",
    robe: "#232c4a",
    trim: "#7a3fa0",
    sitters: {
      K: ["#e3b088", "#6f7482", sword],
      Q: ["#f8dcc4", "#1c1a28", lily],
      J: ["#e3b088", "#3a2a22", halberd],
    },
  },
];
