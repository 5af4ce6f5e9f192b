import { archway, column, rampart, stairs, tower, type Masonry } from "../buildings";
import { birds, cloud, mountain, PANORAMA, radiance, sky, sparkle, stop, strewn, sun } from "../landscape";
import {
  across,
  box,
  disc,
  dots,
  downward,
  flipped,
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

const INK = "#0d2a4d";
const FOAM = "#f2fbff";
const CORAL = "#e0523a";
const TIMBER = "#63351c";
const MARBLE: Masonry = { wall: "#fff6df", shade: "#24609c66", roof: "#f08a4b", opening: "#1b4f87" };

function waves(paint: string, y: number, span: number): Drawing {
  const crests = `M${-y % span} ${y}${`q${span * 0.6} ${span * 0.34} ${span} 0`.repeat(PANORAMA.width / span + 2)}`;
  return group(shape(paint, `${crests}V140H-40z`), line(`${FOAM}99`, 0.9, crests));
}

const rock = group(
  shape("#35516f", "M-26 0l6-14 9-7 17-1 11 9 9 13z"),
  shape(INK, "M6-22l11 9 9 13H2l6-10z"),
);

const headland = group(
  put(0, 0, 0.75, mountain("#5f9fcf", "#24609c55")),
  put(-28, 0, 0.5, mountain("#76b0d9", "#24609c44")),
  put(26, 0, 0.4, mountain("#76b0d9", "#24609c44")),
);

const ship = group(
  line(TIMBER, 1.3, "M-12-8v-42M8-8v-50M20-11l13-7"),
  shape(
    "#fffaf0",
    "M-3-34h21q5 10 0 19H-3q4-9 0-19zM0-52h15q4 8 1 16H-1q4-8 1-16zM-22-30h16q4 8 0 15h-16q3-7 0-15zM-19-45h12q3 6 0 13h-13q3-6 1-13zM19-44l13 26-10 1q2-12-3-27z",
  ),
  shape("#9cc4e455", "M-3-34h7q4 9 0 19h-7q4-9 0-19zM0-52h5q3 8 0 16h-6q4-8 1-16z"),
  shape(TIMBER, "M-28-16h10l2 5h30l11-3Q22-2 14 3h-34q-6-7-8-19z"),
  line("#ffc63a", 1.3, "M-24-7h44"),
  put(8, -53, 0.8, pennant(CORAL, TIMBER)),
);

const lighthouse = group(
  shape(across("#fff6c0", "#fff6c000"), "M-10-68l64-16v30z"),
  shape("#fffaf0", "M-20-14l4-48h12l4 48z"),
  shape(CORAL, "M-19-24l.8-10h16.4l.8 10zM-17.4-44l.8-9h13.2l.8 9zM-17-72l7-7 7 7z"),
  shape(MARBLE.shade, "M-8-62h4l4 48h-6z"),
  box("#ffd75e", -14.5, -72, 9, 9),
  box(INK, -18, -64, 16, 2.5),
  put(-14, 6, 1.15, rock),
  put(25, -4, 0.4, ship),
);

const dolphin = group(
  shape(
    "#17456f",
    "M-20 12Q-18-6-3-9l-2-7q6 1 9 6 10 1 14 8l5 3q-8 2-15 0l-4 6-1-6q-13-1-20 11l3 6-6-3-6 2z",
  ),
  shape("#d5eefb", "M22 1q-8 2-14 0-16-4-25 11 5-18 39-11z"),
  disc(FOAM, 13, -3, 0.9),
);

const dolphins = group(
  put(-4, -34, 1.25, turned(-12, dolphin)),
  put(12, -8, 0.9, turned(14, dolphin)),
  dots(FOAM, 2, 4.5, "M-32 0q-2-8 2-14M-24 0q0-6 5-9"),
);

const island = group(
  oval("#7fe0dc", 0, 1, 38, 7),
  shape("#f7dc9a", "M-32 1Q0-20 32 1 0 6-32 1z"),
  put(-10, -6, 1.15, palm("#1f7a4d", TIMBER)),
  put(-18, -3, 0.7, turned(-18, palm("#2f9a5b", TIMBER))),
  put(18, -2, 0.7, campfire),
  put(4, -3, 0.8, explorer(CORAL, INK)),
);

const whale = group(
  line(FOAM, 1.8, "M14-32q0-16-9-17-4 0-5 4M15-32q1-20 10-18 3 1 4 5M14.5-32v-22"),
  shape(
    "#173f6b",
    "M33 6C38-30 12-34-4-20-14-10-22-10-22-26q9-2 11-13-9 1-13 7-4-6-12-6 1 10 9 12C-32-6-22 6-12 8z",
  ),
  shape("#bfe0f2", "M33-6Q16 0 4-6 0 4-12 8l45-2z"),
  line("#173f6b", 0.7, "M8-2q10 4 24 0M4 2q12 4 28 1"),
  disc(FOAM, 15, -12, 1.5),
);

const storm = group(
  line(
    "#d5eefb77",
    0.8,
    times(9, (drop) => `M${drop * 8 - 28} ${-66 + (drop % 3) * 6}l-8 24`),
  ),
  shape("#ffe45e", "M22-78l-8 20h7l-7 22 18-28h-8l7-14z"),
  put(-12, -66, 1.3, cloud("#2b476b")),
  put(18, -74, 1.3, cloud("#1a3354")),
  put(6, -6, 0.75, turned(18, ship)),
  shape("#17589a", "M-44 10Q-38-34-16-32q9 2 8 10-8-4-11 3C-20-4 8 0 40 10z"),
  dots(FOAM, 3.4, 3, "M-33-20q14-20 25-4"),
);

const serpent = group(
  dots(CORAL, 5, 6, "M-34 2c-3-34 25-34 22 0M4-2c4-16-20-44 4-54"),
  line("#1fa58a", 7.5, "M-31 6c-2-32 18-32 16 0M9 6c4-26-18-50 2-58"),
  dots("#c9f2c0", 2, 4.5, "M-31 6c-2-32 18-32 16 0M9 6c4-26-18-50 2-58"),
  shape(CORAL, "M10-55l-4-12 8 6 1-7 4 11z"),
  shape("#1fa58a", "M7-55q12-7 26 3l-13 3 9 6q-14 2-20-6z"),
  disc("#ffe45e", 18, -54, 1.7),
  put(27, -2, 0.3, ship),
);

const wreck = group(
  put(14, 6, 1.1, rock),
  put(
    -2,
    0,
    1,
    turned(
      -24,
      line(TIMBER, 1.8, "M4-12v-46M-8-48h24M-14-10v-16"),
      shape("#dfe6e2", "M-7-47h22l1 18-5-6-3 10-5-9-4 5-2-8-4 3z"),
      shape(TIMBER, "M-28-12l7 3 2-5 34-2 14-6Q26-2 14 4h-40z"),
      dots("#1d1210", 3, 8, "M-12-7l32-3"),
    ),
  ),
  put(16, -58, 1.1, birds(FOAM)),
);

const drownedGate = group(
  paired(put(20, 4, 1.2, column(MARBLE, 40))),
  shape(MARBLE.wall, "M-30-47v-6L0-66l9 4-2 5 9 2-3 8z"),
  line(MARBLE.shade, 1, "M-28-52h40"),
  line("#1fa58a", 1.4, "M-25-47v9M-21-47v14M-9-47v6"),
  put(2, -24, 0.3, tower(MARBLE, "dome", 20, 26), rampart(MARBLE, 50, 12)),
  put(2, -38, 1.2, sparkle("#fff6c0")),
  put(-2, 2, 0.75, explorer(CORAL, INK)),
  shape(TIMBER, "M-14-3h26q-2 7-7 7h-15z"),
);

const marbleCity = group(
  put(
    0,
    -30,
    1,
    paired(put(21, 0, 1, tower(MARBLE, "dome", 12, 22))),
    tower({ ...MARBLE, roof: "#ffc63a" }, "dome", 25, 37),
  ),
  put(0, -16, 1, paired(put(33, 0, 1, tower(MARBLE, "spire", 8, 26))), rampart(MARBLE, 60, 15)),
  put(
    0,
    -16,
    1,
    tower(MARBLE, "pediment", 24, 26),
    times(4, (position) => box(MARBLE.opening, position * 5.2 - 9, -15, 2.4, 15)),
  ),
  put(0, 4, 1, rampart(MARBLE, 80, 20), stairs(MARBLE, 7, 32)),
  paired(
    put(
      27,
      4,
      1,
      archway("#4cc3e6", 9, 18),
      line(FOAM, 0.8, "M-2-13v12M2-10v9"),
      dots(FOAM, 4, 3, "M-6-1H7"),
    ),
  ),
);

export const SEA = group(
  sky(["#5db2ea", "#3f9be0", "#4aa3e3", "#2b5688", "#3784cc", "#1c5cab"], "#ddf3fb", 92),
  stop(2, 52, put(28, -18, 1, sun("#fffbe0", 9))),
  strewn(15, -4, 76, cloud("#ffffffcc"), flipped(cloud("#ffffff77"))),
  stop(10, 60, radiance("#fff6c8")),
  stop(9, 91, put(44, 0, 1, headland), put(120, 0, 1.2, headland)),
  stop(1, 91, put(-40, 0, 1, headland)),
  stop(3, 91, put(44, 0, 0.4, headland)),
  stop(3, 36, put(26, 0, 1, birds(FOAM))),
  box(downward("#58b9e2", "#1e74ba", "#134f92"), 0, 90, PANORAMA.width, 50),
  strewn(34, 93, 104, line(`${FOAM}88`, 0.8, "M-5 0H5")),
  waves("#2a86c9", 106, 14),
  stop(1, 116, lighthouse),
  stop(2, 116, put(0, 0, 1.15, ship)),
  stop(3, 114, dolphins),
  stop(4, 108, island),
  stop(5, 114, whale),
  stop(6, 114, storm),
  stop(7, 115, serpent),
  stop(8, 114, wreck),
  stop(9, 114, drownedGate),
  waves("#1a67ad", 116, 20),
  stop(10, 121, put(0, 0, 0.96, marbleCity)),
  stop(10, 125, dots(FOAM, 3, 3.4, "M-40 0q40 2 80 0")),
  waves("#10467f", 127, 28),
);
