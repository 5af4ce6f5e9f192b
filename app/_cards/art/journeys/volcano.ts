import { archway, rampart, stairs, tower, type Masonry } from "../buildings";
import { birds, cloud, crags, hills, radiance, sky, stop, streak, strewn, sun } from "../landscape";
import { box, disc, dots, downward, glow, group, line, oval, paired, put, shape, times } from "../pen";
import { campfire, explorer, flame, tent } from "../travellers";

const INK = "#260d12";
const BASALT = "#4a1c20";
const EMBER = "#ffb02e";
const STEAM = "#ffeede";
const LAVA = downward("#ffe066", "#ff8a1f", "#e8431c");
const OBSIDIAN: Masonry = { wall: "#3d1a26", shade: "#00000055", roof: "#f5a524", opening: "#ffd257" };

const walker = explorer(STEAM, INK);

const endOfTheLine = group(
  dots(STEAM, 11, 7, "M10-42q-2-14-22-17"),
  dots(STEAM, 16, 10, "M-10-60q-14-4-34 0"),
  line(INK, 2, "M-50 1h80v-8"),
  shape(INK, "M-30-6v-26h-3v-3h22v3h-2v8h20l-3-12h12l-3 12q7 2 7 10l6 12H18l-2-4z"),
  box("#1f6b62", -13, -23, 28, 12),
  line(EMBER, 1, "M-6-23v12M4-23v12M-29-10h46"),
  box(EMBER, -26, -29, 9, 8),
  glow("#ffe066", 21, -21, 8),
  [-21, -6, 9].map((x) => group(disc(INK, x, -6, 6.5), disc("#d8402f", x, -6, 4.6), disc(INK, x, -6, 1.5))),
  line(STEAM, 1, "M-21-4H9"),
);

const deadTree = group(
  put(4, -46, 1, sun("#ffe2a0", 21)),
  shape(INK, "M-14 0q7-10 4-26l-14-10-5-14 8 12 12 5 1-14-5-12 9 10 1 18 14-9 17-1-16 4-14 13Q-4-8 3 0z"),
  put(17, -40, 1, shape(INK, "M-6 3q-3-14 5-15 5 0 5 5L1 0z"), line("#8a2a22", 1.6, "M3-10q4-5 5-1l1 2")),
  put(20, 8, 1, walker),
);

const geyser = group(
  oval("#f2b45a", 0, 2, 34, 9),
  oval("#2fa8a0", 0, 1, 26, 6),
  oval("#a8ece0", 0, 0, 15, 3),
  shape(downward(STEAM, "#bff0ea"), "M-3 0Q-2-30-14-54h28Q2-30 3 0z"),
  dots(STEAM, 16, 9, "M-16-50q16-24 34 0"),
  disc(STEAM, 0, -52, 10),
  dots(STEAM, 2, 6, "M-22-42q-6 10-6 26M23-42q6 10 6 26"),
);

const camp = group(
  put(-4, 0, 1.1, tent("#ffe9c4", "#d99a62", INK)),
  put(21, 12, 1, campfire),
  put(20, -62, 1.2, birds(INK)),
);

const basaltColumns = group(
  [18, 30, 44, 58, 50, 34, 22].map((height, position) =>
    put(
      position * 9.5 - 28.5,
      -height,
      1,
      box(downward("#7a3430", BASALT), -4.8, 0, 9.6, height + (position % 2) * 3),
      box(`${INK}88`, 1, 0, 3.8, height + (position % 2) * 3),
      shape("#e08a62", "M-4.8 0l2.5-2h4.6l2.5 2-2.5 2h-4.6z"),
    ),
  ),
  put(8, -50, 0.95, walker),
);

const lavaBridge = group(
  glow(EMBER, 0, -6, 40),
  shape(LAVA, "M-2-22h10C0-10 30 0 30 26h-62C-30 4-8-8-2-22z"),
  line("#fff0a0", 1, "M-10 4q6-3 12 0M2 12q7-3 14 0M-18 14h10"),
  shape(INK, "M-42 14l5-38q37-20 74 0l5 38H26C24-34-24-34-26 14z"),
  line("#c8552f", 1, "M-36-24q36-19 72 0"),
  put(0, -34, 1, walker),
);

const eruption = group(
  put(-16, -70, 0.9, cloud("#4a1c20")),
  put(26, -76, 1, cloud("#33131a")),
  glow(EMBER, 0, -56, 38),
  shape(LAVA, "M-7-48l-11-22 12 10 0-20 7 16 9-18-2 22 13-10L7-48z"),
  shape(downward("#33131a", "#6b2622"), "M-52 0Q-20-18-10-50l6 2 5-2 9 0Q20-18 52 0z"),
  shape(LAVA, "M-10-50l6 2 5-2h9l3 12-5-4q0 16 14 38C8-14 4-26 2-38-2-24-12-20-14-4-18-20-6-28-6-42l-7 4z"),
  dots("#ffe066", 2.2, 7, "M-14-66q-14-4-18 18M16-66q14-4 17 20"),
);

const idol = group(
  shape("#6b3030", "M-10 0v-18l-2-30 4-8H8l4 8-2 30V0z"),
  shape(`${INK}88`, "M3-56h5l4 8-2 30V0H3zM-11-44h22v4h-22z"),
  paired(box(EMBER, 3, -40, 5, 3)),
  shape("#a8553f", "M-1.5-42h3l3 16h-9z"),
  line(INK, 1.6, "M-5-21H5M-7-9H7"),
);

const guardians = group(
  paired(put(21, 0, 1.1, idol)),
  put(0, 8, 1, shape(INK, "M-8-12H8L2-6l3 6H-5l3-6z"), put(0, -12, 1.2, flame)),
);

const tunnel = group(
  shape(downward(BASALT, INK), "M-42 8l5-40 12-24 22-10 24 8 14 26 7 40z"),
  shape(downward("#ff7a24", "#ffe89a"), "M-21 8l-1-28 6-18 4 7 3-14 5 8 4-10 5 11 4-7 4 12 3-4 6 17-1 26z"),
  put(
    4,
    -8,
    0.36,
    paired(put(18, 0, 1, tower(OBSIDIAN, "spire", 10, 24))),
    tower(OBSIDIAN, "spire", 16, 40),
    rampart(OBSIDIAN, 56, 12),
  ),
  shape("#b8452a", "M-21 8l4-14 22-3 16 3v14z"),
  put(-9, 10, 1, walker),
);

const citadel = group(
  paired(put(33, 0, 1, tower(OBSIDIAN, "spire", 10, 40)), put(18, 0, 1, tower(OBSIDIAN, "spire", 12, 52))),
  tower(OBSIDIAN, "spire", 18, 62),
  tower(OBSIDIAN, "battlement", 30, 42),
  rampart(OBSIDIAN, 78, 22),
  oval(LAVA, 0, 8, 44, 9),
  paired(put(25, 4, 1, archway(LAVA, 7, 15))),
  archway(OBSIDIAN.roof, 18, 28),
  archway(LAVA, 13, 25),
  put(0, 18, 1, stairs({ ...OBSIDIAN, wall: "#7a3430" }, 6, 30)),
);

const fissure = line("#ff8a2a", 1, "M-12 0l7-2 5 3 6-3 7 1M0 1l-2 3");

export const VOLCANO = group(
  sky(["#ee7a52", "#e04e34", "#d8402f", "#b82a28", "#8f1c24", "#741422"], "#ffc07a", 98),
  strewn(20, -12, 56, streak("#ffd9b055"), streak("#4a101833")),
  stop(10, 66, radiance("#ffcf5c")),
  crags("#e0805a", 94, 30, 26, 2),
  crags(downward("#b8492f", "#d9734a"), 106, 22, 17, 8),
  hills(downward("#9a3828", "#5c1f1e"), 112, 6, 52),
  stop(1, 116, endOfTheLine),
  stop(2, 116, deadTree),
  stop(3, 116, geyser),
  stop(4, 114, camp),
  stop(5, 120, basaltColumns),
  stop(6, 114, lavaBridge),
  stop(7, 120, eruption),
  stop(8, 118, guardians),
  stop(9, 114, tunnel),
  crags(INK, 137, 10, 11, 5),
  strewn(16, 133, 136, fissure),
  stop(10, 122, put(0, 0, 0.92, citadel)),
  times(3, (gust) => stop(7 + gust, 20, dots("#ffcf5c", 1.2, 17, "M-30 30Q10 30 40-10"))),
);
