import {
  around,
  box,
  cropped,
  disc,
  dots,
  downward,
  group,
  line,
  paired,
  put,
  shape,
  times,
  turned,
} from "./pen";

export const AIRMAIL_BLUE = "#1f4785";
const RED = "#b8322a";
const PAPER = "#fffaf0";
const GOLD = "#ecc670";

const edging = times(20, (stripe) =>
  shape(stripe % 2 ? RED : "#2c5ba0", `M0 ${stripe * 13 - 4}l100-100v8L0 ${stripe * 13 + 4}z`),
);

const lattice = line(
  "#ffffff1f",
  0.6,
  times(26, (thread) => `M0 ${thread * 9 - 92}l100 100M100 ${thread * 9 - 92}l-100 100`),
);

const wingedLetter = group(
  paired(shape(GOLD, "M8-3q10-1 21-9 0 6-6 8h3q-2 5-8 5h2Q16 6 8 5z")),
  box(PAPER, -10, -7, 20, 14),
  line(AIRMAIL_BLUE, 0.8, "M-10-7L0 2l10-9"),
  disc(RED, 0, 1.5, 2.3),
);

const compassRose = group(
  disc(GOLD, 0, 0, 28),
  disc(AIRMAIL_BLUE, 0, 0, 26.8),
  dots(GOLD, 1.2, 3.14, "M0-24a24 24 0 0 1 0 48 24 24 0 0 1 0-48"),
  turned(45, around(4, shape(GOLD, "M0-18l4 14-4 4-4-4z"))),
  around(4, shape(PAPER, "M0-26L-5-5l5 5z"), shape("#e0604f", "M0-26L5-5 0 0z")),
  disc(GOLD, 0, 0, 2.4),
);

/** The same either way up. */
export const BACK = group(
  cropped({ x: 4, y: 4, width: 92, height: 132 }, edging),
  box(PAPER, 10, 10, 80, 120),
  cropped(
    { x: 12, y: 12, width: 76, height: 116 },
    box(downward("#1a3c73", "#2a5aa3", "#1a3c73"), 12, 12, 76, 116),
    lattice,
  ),
  line(GOLD, 0.8, "M15 15h70v110H15z"),
  put(50, 70, 1, around(2, put(0, -39, 1, wingedLetter)), compassRose),
);
