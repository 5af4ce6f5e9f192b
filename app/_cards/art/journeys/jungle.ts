import { archway, stairs, tower, type Masonry } from "../buildings";
import { billows, birds, hills, PANORAMA, radiance, sky, stop, strewn, sun } from "../landscape";
import {
  around,
  box,
  disc,
  dots,
  downward,
  flipped,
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
import { campfire, explorer, flame, palm, ropeBridge, tent } from "../travellers";

const INK = "#10301f";
const LEAF = "#1c6b3a";
const BARK = "#54361e";
const SCARLET = "#e2472f";
const RIVER = downward("#9fe3d6", "#2f9e9c");
const LIMESTONE: Masonry = { wall: "#c2c39c", shade: "#24402a55", roof: "#8f9a6e", opening: INK };
const GOLD: Masonry = { wall: "#f7d56a", shade: "#7a4a1055", roof: SCARLET, opening: "#4a2a10" };

const scout = explorer("#fff3d2", INK);
const tallPalm = palm(LEAF, BARK);

const fern = (paint: string): Drawing =>
  shape(
    paint,
    "M0 0Q-13 0-20-10-8-11 0 0-11-7-12-19-1-13 0 0-6-12 0-22 6-12 0 0 1-13 12-19 11-7 0 0 8-11 20-10 13 0 0 0z",
  );

const blossom = group(around(5, oval(SCARLET, 0, -2.4, 1.7, 2.4)), disc("#ffd84a", 0, 0, 1.2));

const vine = (length: number): Drawing =>
  group(
    line(LEAF, 0.9, `M0 0q4 ${length / 2} 0 ${length}`),
    dots("#3f9a48", 3.2, 5, `M-1 2q8 ${length / 2} 0 ${length}`),
  );

const stiltHut = group(
  put(-28, 0, 1.45, tallPalm),
  line(BARK, 2, "M-22 0v-18M-8 0v-18M6 0v-18M-26-16h36"),
  line(BARK, 1, "M9-16l8 16M13-16l8 16M11-11h5M14-6h4"),
  box("#b98443", -22, -34, 28, 17),
  box(INK, -11, -30, 8, 13),
  shape("#edc96a", "M-30-30L-8-54l22 24z"),
  line("#a97a2e", 0.7, "M-8-52l-14 21M-8-52l-5 21M-8-52l4 21M-8-52l13 21"),
  put(27, 6, 1, scout),
);

const canoe = group(
  put(6, -58, 1, sun("#fffbd0", 13)),
  shape(RIVER, "M14-16h16C10-10 40-8 40 4T50 26h-96C-30 14-48 2-30-6S0-10 14-16z"),
  put(-10, 5, 1, scout),
  put(10, 5, 1, explorer(SCARLET, INK)),
  shape("#a8481f", "M-31-7q30 10 62 0Q26 7 14 7h-28q-12 0-17-14z"),
  dots("#ffd84a", 1.6, 5, "M-20 1q20 3 42 0"),
  line("#f0fff8", 0.9, "M-28 10h18M4 11h20"),
);

const toucan = group(
  shape(BARK, "M-44 36q8-20 6-100h8q-2 50 0 66Q0-5 32 1 0 0-29 8q0 16 6 28z"),
  put(-34, -62, 1, around(2, fern(LEAF)), turned(90, fern("#3f9a48"))),
  put(24, 1, 0.55, turned(70, fern(LEAF))),
  put(-26, 4, 1, vine(26)),
  shape("#16191c", "M-16 18l1-22c-5-16 0-36 13-35 10 1 10 12 9 22Q5-4-7-1l-2 19z"),
  shape("#fff0a8", "M-4-35q10-2 10 8 3 10-2 14-10-6-8-22z"),
  shape(downward("#ffc21f", "#f0701f"), "M4-37q22-5 29 13-14-5-28-3z"),
  shape("#16191c", "M27-32q5 4 6 8l-7-2z"),
  disc("#2f8fd0", 0, -31, 2.6),
  disc("#16191c", 0, -31, 1.3),
  shape(SCARLET, "M-9-2l6-1-5 9z"),
);

const camp = group(
  put(22, -8, 1.35, flipped(tallPalm)),
  put(-5, 0, 1.05, tent("#fff3d2", "#d6b66e", INK)),
  put(20, 11, 0.9, campfire),
);

const cliff = group(
  shape(downward("#6f7f58", "#2f5238"), "M12-60l16-4 10 18 5 52H8z"),
  line(`${INK}55`, 1, "M22-50l2 20M30-36l3 26M18-20v18"),
  put(24, -59, 0.65, fern("#3f9a48")),
  put(32, -52, 1, vine(24)),
);

const waterfall = group(
  paired(cliff),
  oval(RIVER, 0, 6, 34, 9),
  shape(downward("#8fdcd6", "#ffffff"), "M-13-60q13-4 26 0l3 64h-32z"),
  line("#3fb0b0", 0.9, "M-8-56v26M0-48v34M7-57v20M9-28v20M-9-22v16"),
  dots("#ffffff", 9, 6, "M-18 3q18-5 38 0"),
);

const gorge = group(
  shape(downward("#d8f0c0", "#2f8a7c"), "M-26-30h52v60h-52z"),
  paired(put(14, 22, 0.85, cliff)),
  put(0, -30, 1, put(0, 6, 1, explorer(SCARLET, INK)), ropeBridge(INK, "#a8682f")),
  put(20, -70, 1, birds(SCARLET)),
);

const jaguar = group(
  shape(LIMESTONE.roof, "M-32 10l5-12h50l9 12z"),
  line("#eda62f", 3, "M-20-22q-14 0-10-14 2-5 6-3"),
  shape("#eda62f", "M-24-2l1-18q3-8 14-6l20-1 9 6-2 8 5 11h-7l-6-11-2 11H2l1-11h-14l-5 5 1 6z"),
  dots(BARK, 2.2, 5.5, "M-18-21h28M-20-15l8-2h24M-20-9v5M5-10v6"),
  put(
    20,
    -28,
    1,
    paired(disc("#eda62f", 6, -7, 3), disc(BARK, 6, -7, 1.3)),
    oval("#f5b945", 0, 0, 9, 8),
    oval("#fff3d2", 0, 4, 4.6, 3.4),
    paired(shape(INK, "M2-1l4-2q0 3-4 2z")),
    shape(INK, "M-2 2h4L0 5z"),
  ),
);

const stoneHead = group(
  shape(LIMESTONE.wall, "M-22 0l-2-40q2-20 24-20t24 20L22 0z"),
  paired(
    box(LIMESTONE.roof, 22, -36, 6, 20),
    disc("#2fae8a", 25, -14, 4),
    shape(INK, "M5-31q7-6 13 0-6 3-13 0z"),
  ),
  box(LIMESTONE.roof, -24, -46, 48, 8),
  dots(GOLD.wall, 4, 8, "M-20-42h42"),
  shape(LIMESTONE.roof, "M-3-34h6l5 15H-8zM-11-10q11-9 22 0-11 8-22 0z"),
  line(INK, 1, "M-10-10h20"),
  shape(LIMESTONE.shade, "M10-59q13 4 14 19L22 0H12q7-30-2-59z"),
  put(-10, -56, 0.6, fern("#3f9a48")),
  put(-19, -52, 1, vine(34)),
);

const stepPyramid = group(
  times(5, (tier) =>
    put(
      0,
      tier * -11,
      1,
      shape(GOLD.wall, `M${tier * 6 - 40} 0l2-11H${38 - tier * 6}l2 11z`),
      box(GOLD.shade, 8, -11, 30 - tier * 6, 11),
      box("#1f8f78", tier * 6 - 39, -11, 78 - tier * 12, 1.8),
      dots(GOLD.opening, 2.2, 6, `M${tier * 6 - 33}-5H${34 - tier * 6}`),
    ),
  ),
  shape("#fff3c4", "M-11 0l4-55H7l4 55z"),
  line(
    GOLD.shade,
    0.9,
    times(13, (step) => `M-7 ${-3 - step * 4}H7`),
  ),
  put(0, -55, 1, tower(GOLD, "battlement", 22, 16), archway(GOLD.opening, 8, 12), put(0, -19, 0.8, flame)),
);

const overgrownGate = group(
  glow("#fff6b0", 0, -26, 26),
  put(0, -14, 0.3, stepPyramid),
  paired(
    shape(LIMESTONE.wall, "M0-60h27l3 60H16v-32l-5-3v-6l-5-3v-5H0z"),
    line(LIMESTONE.shade, 0.9, "M16-10h13M16-21h12M16-32h12M8-43h19M0-53h26M22-10v-11"),
  ),
  box(LIMESTONE.roof, -30, -64, 60, 5),
  put(-22, -62, 1, vine(40)),
  put(20, -62, 1, vine(26)),
  put(16, -63, 0.6, fern(LEAF)),
  put(-5, 12, 0.95, explorer(SCARLET, INK)),
);

const sunTemple = group(
  stepPyramid,
  paired(put(33, 8, 1, tower(GOLD, "battlement", 10, 16), put(0, -19, 0.6, flame))),
  put(0, 12, 1, stairs(GOLD, 4, 34)),
);

export const JUNGLE = group(
  sky(["#9fd88f", "#6fc48a", "#8fd08a", "#5cb584", "#3f9c74", "#1f7a5c"], "#f3f8c4", 84),
  stop(10, 56, radiance("#fff6b0")),
  hills("#94cc94", 80, 30, 34, 3),
  strewn(16, 92, 100, palm("#6ab47c", "#6ab47c"), flipped(palm("#7cbf86", "#7cbf86"))),
  billows(downward("#55a866", "#b5dc8a"), 90, 15),
  billows(downward("#2f8a4c", "#58a84c"), 104, 20, 6),
  hills(downward("#86bf50", "#3f8a3c"), 116, 6, 60),
  strewn(19, -2, 4, turned(180, fern(LEAF)), vine(36), turned(170, fern("#2f8a4c"))),
  put(PANORAMA.width, 0, 1, turned(180, billows(LEAF, 4, 17), billows("#14502e", 18, 23, 4))),
  stop(1, 118, stiltHut),
  stop(2, 114, canoe),
  stop(3, 94, put(0, 0, 1.05, toucan)),
  stop(4, 114, camp),
  stop(5, 112, waterfall),
  stop(6, 112, gorge),
  stop(7, 112, put(-14, -8, 1.4, tallPalm), jaguar),
  stop(8, 120, stoneHead),
  stop(9, 116, overgrownGate),
  stop(10, 122, put(0, 0, 0.95, sunTemple)),
  strewn(22, 140, 144, fern(LEAF)),
  strewn(31, 143, 148, fern(INK)),
  strewn(13, 129, 134, blossom),
);
