import { archway, rampart, tower, type Masonry } from "../buildings";
import { billows, cloud, crags, hills, radiance, sky, sparkle, stop, strewn } from "../landscape";
import {
  across,
  around,
  box,
  disc,
  dots,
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
import { pip } from "../shapes";
import { campfire, explorer, pennant } from "../travellers";

// By balloon through the night, to a city in the sky.

const INK = "#1d1040";
const MOONLIGHT = "#fff3c9";
const ROSE = "#f06a9c";
const LAMP = "#ffd166";
const PEARL: Masonry = { wall: "#f3e8ff", shade: "#4a2a9455", roof: ROSE, opening: "#6a3fb5" };
const SLATE: Masonry = { wall: "#c3aee8", shade: "#1d104066", roof: "#f3e8ff", opening: LAMP };

const aeronaut = explorer(LAMP, INK);

const balloon = group(
  line(MOONLIGHT, 0.6, "M-4-6l-3-10M4-6l3-10"),
  shape(ROSE, "M-6-15C-36-40-16-60 0-60S36-40 6-15z"),
  shape(MOONLIGHT, "M-4-15C-22-40-10-60 0-60S22-40 4-15z"),
  shape(ROSE, "M-1.5-15C-8-40-4-60 0-60S8-40 1.5-15z"),
  shape(`${INK}33`, "M2-15C24-40 12-58 0-60 16-60 36-40 6-15z"),
  glow(LAMP, 0, -13, 9),
  disc(INK, 0, -8, 1.8),
  shape("#c98a3f", "M-5-6H5L4 1h-8z"),
);

const cypress = shape("#3a2075", "M0-20C6-8 4 0 0 0S-6-8 0-20z");

const cottage = group(shape("#3a2075", "M-6 0v-6l6-5 6 5v6z"), box(LAMP, -1.2, -5, 2.4, 2.8));

const observatory = group(
  put(2, -40, 1, turned(-38, box(LAMP, 0, -3, 28, 6), box("#c98a3f", 24, -4.5, 7, 9))),
  put(-8, 0, 1, tower(SLATE, "dome", 38, 30), archway(LAMP, 9, 15), line(INK, 3, "M5-48q6 5 7 16")),
  put(24, 8, 1, aeronaut),
);

const launch = group(
  line(MOONLIGHT, 0.6, "M-4-12L-26 4M4-12Q12 0 22-6"),
  put(0, -12, 1.12, balloon),
  put(-26, 10, 0.8, aeronaut),
  put(24, 6, 1, pennant(ROSE, MOONLIGHT)),
);

const windmill = group(
  put(
    -6,
    0,
    1,
    shape(SLATE.wall, "M-14 0l6-40q8-10 16 0l6 40z"),
    shape(SLATE.shade, "M2-45q4 1 6 5l6 40H5z"),
    archway(LAMP, 7, 12),
    put(
      0,
      -38,
      1,
      turned(24, around(4, box(MOONLIGHT, 0, -28, 7, 21), line(INK, 0.9, "M0 0v-28M0-21h7M0-14h7"))),
      disc(INK, 0, 0, 2.4),
    ),
  ),
  put(29, -68, 0.36, balloon),
);

const toadstool = (cap: string): Drawing =>
  group(
    glow(cap, 0, -32, 30),
    shape("#efe0ff", "M-5 0q3-16 1-32h7Q2-16 6 0z"),
    oval("#5a2f94", 0, -31, 20, 3.5),
    shape(cap, "M-21-31C-18-54 18-54 21-31q-21-5-42 0z"),
    dots(MOONLIGHT, 3.6, 9, "M-13-37q13-13 28 1"),
  );

const toadstoolCamp = group(
  put(-8, 0, 1.3, toadstool(ROSE)),
  put(23, 2, 0.65, toadstool("#5fd6d0")),
  put(9, 12, 0.8, campfire),
  put(-22, 12, 0.85, aeronaut),
);

const pastTheMoon = group(
  glow("#c9a8ff", 0, -52, 44),
  put(-2, -52, 1, pip("P", MOONLIGHT, 54)),
  put(18, -48, 0.5, balloon),
  put(-10, -20, 1.2, cloud("#e3d0fa")),
);

const crystal = group(
  shape(downward("#e8fbff", "#7fb8f0"), "M-4 0l-3-40 7-12 7 12L4 0z"),
  shape("#6a3fb577", "M0-52l7 12L4 0H1l1-39z"),
);

const crystals = group(
  glow("#8fe3ff", 0, -22, 38),
  put(-7, 0, 0.85, turned(-32, crystal)),
  put(8, 0, 0.95, turned(24, crystal)),
  put(0, 0, 1.3, turned(-4, crystal)),
  put(12, 3, 0.45, turned(56, crystal)),
  shape(INK, "M-20 5l8-8 18-1 16 9z"),
  put(12, -60, 1.5, sparkle("#ffffff")),
);

const trilithon = group(
  paired(shape(SLATE.wall, "M5 0l1-28h8l2 28z")),
  shape(SLATE.wall, "M-18-28l1-8 34-1 1 9z"),
  shape(SLATE.shade, "M11-28h3l2 28h-5zM-9-28h3l1 28h-4zM-18-28v-2h36v2z"),
);

const stoneCircle = group(
  put(
    22,
    -76,
    1,
    turned(-24, shape(across(`${MOONLIGHT}00`, MOONLIGHT), "M0-3l-62-5v16L0 3z")),
    glow(MOONLIGHT, 0, 0, 11),
    disc("#ffffff", 0, 0, 3.5),
  ),
  paired(put(25, -8, 0.55, trilithon)),
  glow(LAMP, 0, -12, 18),
  put(0, 4, 1.2, trilithon),
);

const floatingRock = group(
  shape(downward("#6a45ad", INK), "M-22 0h44l-6 11-5 1-5 11-5-3-3 10-6-14-7-3z"),
  shape(`${INK}66`, "M8 0h14l-6 11-5 1-5 11-4-3z"),
  oval("#d9c2fa", 0, 0, 22.5, 2.6),
);

const floatingIsles = group(
  put(
    -12,
    -36,
    1,
    floatingRock,
    put(-4, 0, 1, tower(PEARL, "onion", 11, 18)),
    line(downward("#bff0ff", "#bff0ff00"), 3, "M14 0q4 0 4 36"),
  ),
  put(24, -68, 0.5, floatingRock, put(0, 0, 0.6, toadstool(ROSE))),
  put(24, -14, 0.4, balloon),
);

const stairOfStars = group(
  glow(LAMP, 20, -72, 22),
  put(20, -62, 1, archway(PEARL.wall, 19, 27), archway(LAMP, 12, 23), put(0, 1, 0.55, floatingRock)),
  times(9, (step) =>
    put(
      step * 5.6 - 26 - (step % 8 ? 5 : 0),
      step * -6.8,
      1 - step * 0.05,
      box(MOONLIGHT, -10, 0, 20, 2),
      shape("#9a74d6", "M-10 2h20l-3 3H-7z"),
    ),
  ),
  put(-21, -13, 0.95, explorer(ROSE, INK)),
);

const skyCity = group(
  put(0, 0, 1.7, floatingRock),
  paired(put(31, 0, 1, tower(PEARL, "spire", 8, 30)), put(18, 0, 1, tower(PEARL, "onion", 12, 40))),
  tower({ ...PEARL, roof: LAMP }, "onion", 19, 48),
  tower(PEARL, "dome", 24, 26),
  rampart({ ...PEARL, roof: LAMP }, 70, 14),
  archway(LAMP, 10, 15),
  put(-30, 28, 0.36, balloon),
);

export const NIGHT = group(
  sky(["#7a45ad", "#4f2a94", "#2f1a6b", "#27155c", "#3a1f80", "#542a99"], "#c986d0", 112),
  strewn(
    90,
    -20,
    76,
    disc(MOONLIGHT, 0, 0, 0.8),
    disc("#d9c2fa", 0, 0, 0.6),
    put(0, 0, 0.7, sparkle(MOONLIGHT)),
  ),
  stop(10, 58, radiance("#ffd9ec")),
  strewn(10, 66, 90, cloud("#e3c0f544")),
  crags("#8a5cbd", 104, 24, 24, 4),
  hills(downward("#54308f", "#2f1a63"), 114, 10, 48, 1),
  strewn(26, 111, 114, cypress, cottage, cypress),
  stop(1, 116, observatory),
  stop(2, 118, launch),
  stop(3, 118, windmill),
  stop(4, 116, toadstoolCamp),
  stop(5, 118, pastTheMoon),
  stop(6, 118, crystals),
  stop(7, 118, stoneCircle),
  stop(8, 114, floatingIsles),
  stop(9, 118, stairOfStars),
  billows(downward("#b592e3", "#6a45ad"), 138, 14, 3),
  stop(10, 106, put(0, 0, 0.98, skyCity)),
);
