import { archway, rampart, stairs, tower, type Masonry } from "../buildings";
import { crags, hills, mountain, radiance, sky, sparkle, stop, strewn, sun } from "../landscape";
import { box, disc, downward, glow, group, line, oval, paired, put, shape, times, turned } from "../pen";
import { campfire, explorer, pennant, ropeBridge } from "../travellers";

const INK = "#27344a";
const SNOW = "#ffffff";
const SHADOW = "#a9bcd4";
const RED = "#c23a30";
const LAMP = "#ffcf66";
const LIMEWASH: Masonry = { wall: "#fffdf8", shade: "#4a5f8544", roof: RED, opening: INK };
const LACQUER: Masonry = { wall: "#a8352c", shade: "#3a101044", roof: "#f5bb35", opening: LAMP };

const climber = explorer(RED, INK);

const fir = group(
  shape("#2c4a56", "M0-40l8 14H5l7 12H8l7 11H1.5v4h-3v-4H-15l7-11h-4l7-12h-3z"),
  shape(SNOW, "M0-40l4 8-4-1-7 5zM-5-25l7 1-13 8zM-8-13l10 1-15 7z"),
);

const lodge = group(
  put(-30, -2, 1.2, fir),
  line("#ffffffbb", 3.5, "M6-46q-5-6 1-10t3-11"),
  box(INK, 3, -43, 6, 14),
  shape("#7a4630", "M-26 0v-22l20-18 20 18V0z"),
  line("#4d2a1c", 0.7, "M-26-5h40M-26-11h40M-26-17h40M-23-23h34"),
  line(SNOW, 5, "M-30-20L-6-41l24 21"),
  box(LAMP, -21, -16, 8, 8),
  box(LAMP, -9, -30, 6, 6),
  put(3, 0, 1, archway(LAMP, 9, 16)),
  put(25, 8, 1, climber),
);

const husky = group(
  shape(INK, "M-9 0l3-6v-3q-5-2-2-6 0 4 4 4h8l2-5 2 3 4 2-4 2-2 3 5 5-1 1-7-5h-6l-5 5z"),
  line(RED, 1.2, "M4-11l2 4"),
);

const dogSled = group(
  put(4, -52, 1, sun("#fffdf0", 13)),
  line(SHADOW, 1, "M-44 4Q0 0 36 4"),
  line(RED, 0.6, "M-8-5l36-3"),
  put(-31, -2, 1.1, climber),
  shape("#c98d3f", "M-24-3v-10q10-3 15 4v6z"),
  line("#6a3a24", 1.4, "M-34 0h26q5 0 5-6M-24 0v-17"),
  put(7, 1, 0.95, husky),
  put(26, 0, 0.95, husky),
);

const stag = group(
  shape("#6a3f2a", "M-13 0l-1-12-1-9 3-2H5l4-10h5l6 4-1 2-5 0-3 11-2 4V0H7L5-12h-13l-3 5 0 7z"),
  line("#6a3f2a", 1.2, "M10-33q-8-4-7-13m2 8l-5-1m4-3l4-4M13-33q6-5 5-13m-1 7l5-2m-4-1l-4-4"),
  shape(SNOW, "M14-27l-3 11-3-4z"),
);

const forest = group(
  put(-22, -6, 1.6, fir),
  put(28, -10, 1.25, fir),
  put(4, -16, 0.8, fir),
  put(0, 10, 1.1, stag),
);

const igloo = group(
  oval(SHADOW, 2, 0, 34, 4),
  shape(downward("#f4fbff", "#b6d3ea"), "M-30 0a27 32 0 0 1 54 0z"),
  line(
    "#7f9dc0",
    0.8,
    "M-29-8h52M-26-16h46M-20-24h34M-20 0v-8m6 0v-8m-8 0l3-8m12 0v8m10 0v-8m-5 0v-7M-30 0a27 32 0 0 1 54 0",
  ),
  put(10, 1, 1, archway("#7f9dc0", 23, 20), archway(SNOW, 21, 19), archway(LAMP, 13, 14)),
  put(-3, -32, 1.3, pennant(RED, INK)),
  put(-16, 13, 0.85, campfire),
);

const crevasse = group(
  shape(downward("#5f9ccb", "#16294a"), "M-26-14h52L14 34h-28z"),
  paired(
    shape(downward("#cdeaf7", "#7fb0d6"), "M24-22l-5 16 2 8-9 16-2 16h34l4-30-8-24z"),
    line("#ffffff99", 0.9, "M28-14l-3 18M33-4l-6 26M20 12l-3 14"),
    shape(SNOW, "M22-24q14-5 22 4l6 22-12-16-4 5-3-7-4 7-2-8z"),
  ),
  put(0, -24, 1, put(0, 6, 1, climber), ropeBridge(INK, "#8a5a34")),
);

const frozenMammoth = group(
  shape(downward("#c4ecf7", "#6fb1d9"), "M-33 0l2-40 14-16 34 2 15 16 2 38z"),
  shape("#4f4650", "M-25-4v-20q2-14 20-15 6-8 14-4 10 3 11 16 1 12 4 15-6 3-8-3l-2-8-6 2v17H0v-10h-14v10z"),
  shape("#38313d", "M2-36q-9 4-4 14 7 0 4-14z"),
  line(SNOW, 2.2, "M12-23q6 12 16-5"),
  disc(SNOW, 12, -33, 1),
  shape("#ffffff55", "M-31-40l14-16 12 1-28 44zM10-54l6 0L-22 0h-7z"),
  shape(SNOW, "M-32-39l14-19 36 2 15 18-16-10-3 7-3-8-28-1-3 8-3-4z"),
);

const summit = group(
  put(
    14,
    8,
    1.3,
    mountain(
      downward("#3d5076", "#62789c", "#dfe8f4"),
      downward("#27344a77", "#27344a55", "#27344a00"),
      SNOW,
    ),
  ),
  put(14, -74, 1.1, pennant(RED, INK)),
  line(LAMP, 0.8, "M-22-12q14 0 20-22"),
  put(-22, -3, 0.85, climber),
  put(-2, -25, 0.8, climber),
);

const PRAYER_COLORS = [RED, "#f5bb35", "#2f8f6a", "#2f6fb5"];

const prayerFlags = group(
  line(INK, 0.5, "M0-58L35-10"),
  PRAYER_COLORS.concat(PRAYER_COLORS).map((color, flag) =>
    put(3 + flag * 4, -54 + flag * 5.5, 1, shape(color, "M0 0l3 4-5 3z")),
  ),
);

const shrine = group(
  paired(prayerFlags),
  shape("#e0a526", "M-4-36L0-66l4 30z"),
  box(RED, -6, -39, 12, 6),
  shape(LIMEWASH.wall, "M-12-14C-24-38 24-38 12-14z"),
  shape(LIMEWASH.shade, "M3-32q17 3 9 18H5q5-8-2-18z"),
  stairs({ ...LIMEWASH, wall: "#8c9bb5" }, 5, 42),
  put(0, -18, 1, archway(INK, 6, 9)),
);

const lastGate = group(
  put(3, -14, 0.4, glow(LAMP, 0, -30, 50), tower(LACQUER, "pagoda", 20, 34), rampart(LIMEWASH, 44, 14)),
  paired(
    box(LACQUER.wall, 17, -46, 5, 48),
    box(INK, 16, -3, 7, 6),
    glow(LAMP, 28, -34, 9),
    disc(LAMP, 28, -34, 2.6),
  ),
  box(LACQUER.wall, -29, -42, 58, 4),
  shape(INK, "M-34-54q34 9 68 0l-5 8h-58z"),
  shape(SNOW, "M-34-54q34 0 68 0-34 9-68 0z"),
  put(-6, 14, 1, climber),
);

const monastery = group(
  shape(downward("#586c90", "#dfe8f4"), "M-52 20l14-34h76l14 34z"),
  put(
    0,
    -26,
    1,
    tower(LACQUER, "pagoda", 14, 52),
    tower(LACQUER, "pagoda", 23, 34),
    paired(put(24, 0, 1, tower(LACQUER, "pagoda", 12, 22))),
    tower(LACQUER, "pagoda", 30, 16),
  ),
  put(0, -14, 1, rampart(LIMEWASH, 62, 14)),
  rampart(LIMEWASH, 76, 14),
  paired(put(34, 2, 1, tower(LIMEWASH, "pagoda", 11, 28))),
  archway(LACQUER.wall, 15, 19),
  archway(LAMP, 9, 15),
  put(0, 18, 1, stairs(LIMEWASH, 6, 28)),
);

const aurora = times(3, (fold) =>
  put(
    fold * 34 - 50,
    fold * 7,
    1,
    turned(
      -6,
      shape(downward("#8ff5cf00", "#8ff5cf88"), "M-70 12C-50-40 40-44 70-4 30-14 20 24-10 8S-40 10-70 12z"),
    ),
  ),
);

export const SNOWFIELDS = group(
  sky(["#b9c6da", "#c9d2e0", "#aab9d0", "#9aabc7", "#7587ab", "#3f4e78"], "#f7f3f4", 100),
  stop(9, 26, aurora),
  stop(10, 58, radiance("#fff4d6")),
  crags("#c6d2e4", 92, 38, 20),
  strewn(11, 104, 110, mountain("#9fb1cc", "#51658c66", SNOW)),
  hills(downward(SNOW, "#d3dfee"), 108, 10, 60, 2),
  stop(7, 122, summit),
  stop(1, 116, lodge),
  stop(2, 120, dogSled),
  stop(3, 114, forest),
  stop(4, 114, igloo),
  stop(5, 110, crevasse),
  stop(6, 119, frozenMammoth),
  stop(8, 118, shrine),
  stop(9, 114, lastGate),
  stop(10, 120, put(0, 0, 0.92, monastery)),
  hills(downward(SNOW, SHADOW), 136, 8, 50, 5),
  strewn(70, 0, 100, disc(SNOW, 0, 0, 1), disc(SNOW, 0, 0, 0.7), put(0, 0, 0.6, sparkle(SNOW))),
);
