import type { Suit } from "@/engine/cards";
import { SUIT_STYLES } from "@/lib/model/suit-style";
import { sparkle } from "./landscape";
import {
  around,
  box,
  disc,
  dots,
  downward,
  glow,
  group,
  line,
  oval,
  put,
  shape,
  times,
  type Drawing,
} from "./pen";
import { pip } from "./shapes";

const GOLD = "#f7c948";
const BRONZE = "#6b4308";

export const PURSE = "M-8-44C-34-30-36 2-16 3h32C36 2 34-30 8-44l8-14q-6 3-10-1-6 4-12 0-4 4-10 1z";

const coins = (count: number): Drawing =>
  times(count, (coin) =>
    put(
      0,
      coin * -4,
      1,
      shape(BRONZE, "M-11-4v4c0 6 22 6 22 0v-4c0-6-22-6-22 0z"),
      line("#d99a22", 2, "M-9-1.5q9 5 18 0"),
      oval("#ffe38a", 0, -4.3, 10, 3.4),
    ),
  );

/** A patron's purse, marked with the suit that it backs. It fills one card. */
export function investment(suit: Suit): Drawing {
  const { ink, wash, plate } = SUIT_STYLES[suit];
  return group(
    box(suit === "W" ? "#aab9d0" : plate, 0, -24, 100, 164),
    put(50, 86, 1, around(16, shape(`${wash}66`, "M0 0l-11-110h22z")), glow("#fffbe6", 0, 0, 56)),
    box(ink, 0, 118, 100, 22),
    put(
      50,
      119,
      1.15,
      shape(downward("#fff6dc", "#e3bd78"), PURSE),
      shape(`${BRONZE}33`, "M8-44C34-30 36 2 16 3H4C26-2 22-28 4-44z"),
      line(BRONZE, 1.3, PURSE),
      line("#b8322a", 3, "M-9-44H9q8 1 11 8M9-44q9-3 14 2"),
      disc(ink, 0, -19, 15),
      dots(GOLD, 1.2, 3.14, "M0-32a13 13 0 0 1 0 26 13 13 0 0 1 0-26"),
      put(0, -19, 1, pip(suit, wash, 18)),
    ),
    put(19, 127, 1, coins(4)),
    put(82, 126, 1, coins(6)),
    put(66, 131, 1, coins(2)),
    put(84, 52, 1.6, sparkle("#ffffff")),
    put(16, 62, 1.1, sparkle("#ffffff")),
  );
}
