import { archway, column, rampart, stairs, tower, type Masonry } from "../buildings";
import { birds, hills, radiance, sky, sparkle, stop, streak, strewn, sun } from "../landscape";
import {
  box,
  disc,
  downward,
  glow,
  group,
  line,
  oval,
  paired,
  put,
  shape,
  times,
  turned,
  type Drawing,
} from "../pen";
import { campfire, explorer, palm, pennant } from "../travellers";

const INK = "#542a12";
const RUST = "#b8451f";
const TEAL = "#178a8a";
const CLAY: Masonry = { wall: "#d98a45", shade: "#6b2a1050", roof: "#c4702f", opening: INK };
const IVORY: Masonry = { wall: "#fff3d2", shade: "#a3501c55", roof: TEAL, opening: "#7a3c18" };
const GILDED: Masonry = { ...IVORY, roof: "#ffc01f" };

const dune = (lit: string, shade: string): Drawing =>
  group(
    shape(lit, "M-70 0Q-30-8 0-30 30-10 70 0z"),
    shape(downward(shade, `${shade}00`), "M0-30Q30-10 70 0H-8C22-10-10-18 0-30z"),
  );

const camel = group(
  shape(
    INK,
    "M-13 0l1-9-2-6q0-6 5-8 4-7 9 0 4 2 6 5 3 0 3-7 0-4 4-3l5 2v2l-5 .5q0 11-9 11L5-7l3 7H6L2-7l-1-5 0 12h-2l-1-13h-5l-1 5 2 8h-2l-2-8-1 8z",
  ),
  shape(RUST, "M-9-24h9l1 9h-11z"),
  line("#ffe08a", 1, "M-10-15H1"),
  shape(TEAL, "M-8-24l2-9h3l3 7 1 7h-2l-2-5z"),
  disc(INK, -4, -34.5, 2.2),
  oval("#fff8e6", -4.5, -36.4, 3, 1.9),
);

const datePalm = palm("#3f6b2a", INK);

const townGate = group(
  put(-30, 0, 1, tower(IVORY, "dome", 9, 58)),
  put(-10, 0, 1, tower(CLAY, "battlement", 34, 44), archway(TEAL, 21, 31), archway(INK, 16, 28)),
  put(-10, -53, 1, pennant(RUST, INK)),
  put(18, 10, 0.9, camel),
);

const caravan = group(put(0, -46, 1, sun("#fffbe6", 19)), put(-18, 0, 0.95, camel), put(17, 2, 1.05, camel));

const oasis = group(
  oval("#7d9436", 0, 0, 36, 10),
  oval(downward("#7fd6cd", TEAL), 0, 1, 30, 7),
  line("#e4fff6", 0.9, "M-16 0h12M4 3h12"),
  put(-20, -5, 0.95, turned(-10, datePalm)),
  put(4, -7, 1.25, datePalm),
  put(23, -4, 0.7, turned(10, datePalm)),
);

const nomadTent = group(
  oval(`${INK}33`, 0, 0, 36, 4),
  shape("#fff3d2", "M-29 0l3-19h52l3 19z"),
  line(RUST, 3, "M-21-18l-2 16M21-18l2 16M-14-18l-1 16M14-18l1 16"),
  shape(INK, "M0-20Q3-6 11 0h-22Q-3-6 0-20z"),
  shape(RUST, "M-32-17Q-10-24 0-42 10-24 32-17z"),
  shape("#fff3d2", "M-19-17Q-5-27 0-42-2-26-8-17zM19-17Q5-27 0-42 2-26 8-17z"),
  put(0, -41, 1, pennant(TEAL, INK)),
  put(16, 13, 0.9, campfire),
);

const rockArch = group(
  shape(
    downward("#c9602a", "#8f3a18"),
    "M-35 0l5-22-2-14 6-20 14-10 22-2 16 10 5 20-2 14 6 24H17l-2-26-6-16-12-3-10 9-3 18 1 18z",
  ),
  shape(`${INK}66`, "M-15 0l-1-18 3-18 10-9 12 3 6 16 2 26h7l-3-30-8-18-17-3-13 12-4 22z"),
  line("#f0a25a", 1, "M-24-54l18-5 22 1M-29-36h8M22-40h7M-30-14h7"),
  put(0, 3, 0.7, camel),
);

const sandstorm = group(
  shape(downward("#a85a22", "#d98f3c"), "M-26-66q28-12 58-2C26-42-2-40 8-8l-4 2C-20-30-16-44-26-66z"),
  line("#ffe6a8", 1.3, "M-28-62q30 8 62-3M-22-50q22 7 46-2M-17-38q14 5 30-1M-11-26q9 3 19-1M-4-15q6 2 12-1"),
  put(
    -14,
    12,
    1,
    line(
      "#fffaf0",
      1.8,
      times(5, (rib) => `M${rib * 5 - 12} 0q-4-${14 - rib * 2} 4-${16 - rib * 2}`),
    ),
    line("#fffaf0", 2, "M-16 0h28"),
  ),
  put(22, 10, 1, turned(-12, explorer(RUST, INK))),
);

const colossus = group(
  turned(
    -9,
    shape("#c4702f", "M-16-56q16-10 32 0l14 36-8 26h-44l-8-26z"),
    paired(line(TEAL, 2.6, "M15-46h3M15-38h6M15-30h9M14-22h12M12-14h13M10-6h13")),
    shape("#f3bd6e", "M-14-46h28v22Q12-8 0-7-12-8-14-24z"),
    shape(CLAY.shade, "M1-46h13v22Q12-8 1-7l3-16z"),
    box("#ffd45a", -15, -50, 30, 5),
    paired(shape(INK, "M3-35q5-5 10 0-5 3-10 0z"), line(INK, 0.9, "M3-40q5-2 9 0")),
    line(INK, 1.1, "M-3-23h6M-5-17q5 3 10 0"),
    box(TEAL, -3, -8, 6, 12),
  ),
  shape(downward("#fbd27a", "#e29c3a", "#dd933400"), "M-44 14Q-26-12 0-1T46 14v8h-90z"),
  put(-27, 14, 0.8, explorer("#fff8e6", INK)),
);

const obelisk = group(
  put(-24, 0, 1, column(CLAY, 36)),
  put(-10, 0, 1, column(CLAY, 36)),
  box(CLAY.roof, -31, -45, 26, 6),
  line(TEAL, 1.4, "M-30-42h24"),
  shape("#b85a26", "M4 0l3-62 5-9 5 9 3 62z"),
  shape(CLAY.shade, "M12-71l5 9 3 62h-6z"),
  line("#ffe08a", 1, "M9-54h3m-2 4v4m-1 4h3l-3 4h3m-2 5v4m-2 4h4m-3 4l3 4m-4 4h4"),
  put(29, 4, 1, column(CLAY, 18, true)),
);

const pyramid = group(
  shape("#ffd77e", "M-34 0L0-46 34 0z"),
  shape("#b5622a", "M0-46L34 0H10z"),
  line("#b5622a55", 0.7, "M-8-35H2M-15-26H4M-21-17H6M-28-8H8"),
  shape("#fffbe6", "M0-46l5 7H-5z"),
);

const firstGlimpse = group(
  put(20, -18, 0.55, pyramid),
  put(-8, -12, 0.95, pyramid),
  put(-8, -56, 2, sparkle("#fffbe6")),
  put(2, 16, 0.9, camel),
);

const goldenCity = group(
  paired(put(33, -8, 1, tower(IVORY, "onion", 7, 56)), put(20, -8, 1, tower(IVORY, "onion", 14, 36))),
  put(0, -8, 1, tower(GILDED, "onion", 28, 43)),
  rampart(GILDED, 78, 24),
  tower(IVORY, "battlement", 22, 31),
  archway(TEAL, 16, 21),
  archway("#ffd45a", 11, 18),
  glow("#fff3b0", 0, -7, 11),
  put(0, 15, 1, stairs(IVORY, 5, 34)),
  paired(put(30, 16, 0.55, datePalm)),
);

export const DESERT = group(
  sky(["#f7c566", "#f9b830", "#f6c445", "#eb9c2f", "#e8842c", "#c8502a"], "#fff0bd", 96),
  strewn(17, -12, 52, streak("#fff6d877")),
  stop(10, 62, radiance("#ffe9a0")),
  stop(4, 38, put(26, 0, 1, birds(INK))),
  hills("#f2c877", 92, 14, 46),
  strewn(8, 104, 108, put(0, 0, 1.2, dune("#f5bd58", "#c9772c"))),
  hills(downward("#f3b94f", "#dd9334"), 110, 8, 70, 4),
  stop(1, 114, townGate),
  stop(2, 116, caravan),
  stop(3, 116, oasis),
  stop(4, 113, nomadTent),
  stop(5, 118, rockArch),
  stop(6, 112, sandstorm),
  stop(7, 110, colossus),
  stop(8, 116, obelisk),
  stop(9, 110, firstGlimpse),
  hills(downward("#b9662a", "#8a421a"), 134, 10, 56, 9),
  stop(10, 120, put(0, 0, 0.95, goldenCity)),
  strewn(20, 132, 136, line(INK, 0.9, "M0 0v-8M0 0l-5-6M0 0l5-6"), oval(INK, 0, 0, 4, 2)),
);
