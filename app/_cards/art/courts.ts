import { SUIT_STYLES } from "@/lib/model/suit-style";
import { GOLD, HOUSES, INK, LINEN, type Court, type House } from "./houses";
import {
  around,
  box,
  cropped,
  disc,
  dots,
  flipped,
  group,
  line,
  oval,
  paired,
  put,
  shape,
  type Drawing,
} from "./pen";
import { pip } from "./shapes";

// Each court card is a portrait on a postage stamp. The origin is between the sitter's eyes.

const face = (skin: string, brows: string): Drawing =>
  group(
    box(skin, -5, 10, 10, 14),
    shape("#7a3a1a33", "M-5 12H5v7q-6 1-10-3z"),
    shape(skin, "M-12-12h24V3Q11 16 0 17-11 16-12 3z"),
    paired(
      disc("#e8605040", 7.5, 6.5, 3),
      oval(LINEN, 5.4, 0, 3, 1.7),
      line(INK, 0.8, "M2.4 0q3-3.2 6.2 0"),
      line(brows, 1.2, "M2.5-4q3.5-2 6.5 0"),
    ),
    disc(INK, -4.6, 0, 1.45),
    disc(INK, 6.2, 0, 1.45),
    line("#8a4a2a", 0.8, "M.5 0l1.7 6.5H-.8"),
  );

const SHOULDERS = "M-40 62C-40 32-26 25-9 21H9c17 4 31 11 31 41z";

function king({ suit, robe, trim }: House, skin: string, hair: string): Drawing {
  return group(
    shape(robe, SHOULDERS),
    box(trim, -10, 24, 20, 38),
    paired(shape(LINEN, "M6 19q18 1 27 12-12 2-16 10v21h-8z"), dots(INK, 2, 7.5, "M26 28Q12 30 13 60")),
    paired(shape(hair, "M10-12h5q1 12 4 20 0 9-9 8z")),
    face(skin, "#4a3a34"),
    shape(hair, "M-12 3q3 8 12 7 9 1 12-7 4 20-12 31Q-16 23-12 3z"),
    line("#00000030", 0.8, "M-6 18q0 5 3 9M6 18q0 5-3 9M0 19v11"),
    oval("#a83a3a", 0, 12.5, 3.2, 1.6),
    paired(shape(hair, "M0 7.5q6-1 11 5-8 2-11-2z"), line("#00000040", 0.7, "M0 10.5q3 4 11 2")),
    shape(robe, "M-14-14c-2-19 30-19 28 0z"),
    shape(GOLD, "M-14-8l-5-20 10 9 9-13 9 13 10-9-5 20z"),
    shape("#8a5a1044", "M0-32l9 13 10-9-5 20H0z"),
    paired(disc(LINEN, 19, -28, 2)),
    dots(trim, 2.8, 5.5, "M-11-11h23"),
    put(0, -20, 1, pip(suit, robe, 8)),
    disc(GOLD, 0, 45, 8),
    put(0, 45, 1, pip(suit, robe, 10)),
  );
}

function queen({ suit, robe, trim }: House, skin: string, hair: string): Drawing {
  return group(
    paired(
      shape(LINEN, "M0 32Q26 30 28 8 26-4 12-4z"),
      dots(LINEN, 5, 4.2, "M16 28Q28 22 28 8 26-3 14-4"),
      line(GOLD, 0.7, "M8 22L22 0M8 23L27 8M8 24l17-6"),
    ),
    shape(hair, "M0-18C22-18 14 6 21 22q1 10-10 10h-22q-11 0-10-10C-14 6-22-18 0-18z"),
    shape(robe, "M-35 62C-36 36-24 28-9 24H9c15 4 27 12 26 38z"),
    shape(skin, "M-5 20Q-8 25-16 27-10 39 0 39t16-12Q8 25 5 20z"),
    shape(trim, "M-13 35q13 8 26 0L6 62H-6z"),
    line(GOLD, 2, "M-17 27Q-10 39 0 39t17-12M-13 36l7 26M13 36L6 62"),
    face(skin, "#4a3a34"),
    dots(LINEN, 2.4, 3, "M-7 24q7 10 14.5 0"),
    paired(shape(hair, "M0-12q4 9 12 9l1 8 2-12-6-9H0z"), disc(GOLD, 13, 9, 2)),
    shape("#c0263a", "M-4 11q2-2.5 4-1 2-1.5 4 1-4 4-8 0z"),
    shape(GOLD, "M-12-12l-4-12 7 5 2-8 4 6 3-8 3 8 4-6 2 8 7-5-4 12q-12-4-24 0z"),
    paired(disc(LINEN, 16, -24, 1.7), disc(LINEN, 7, -27, 1.7)),
    disc(LINEN, 0, -30, 2),
    disc(robe, 0, -18, 2.2),
    put(0, 47, 1, pip(suit, LINEN, 10)),
  );
}

function jack({ suit, robe, trim }: House, skin: string, hair: string): Drawing {
  return group(
    shape(trim, SHOULDERS),
    paired(line(GOLD, 1.6, "M24 30q6 12 5 32M31 36q5 10 4 26")),
    shape(robe, "M-20 24l11-3H9l11 3-2 38h-36z"),
    paired(shape(hair, "M8-12h7q0 12 3 18-1 7-10 6z")),
    face(skin, "#4a3a34"),
    dots(LINEN, 7, 5, "M-12 21q12 8 25.5 0"),
    line("#a83a3a", 1.2, "M-3.5 10.5q4 3 7.5-.5"),
    shape(hair, "M-13-12h26v7q-8 0-12-4-5 5-14 5z"),
    shape(LINEN, "M-4-18C-10-34-26-32-31-18c7-5 12-5 24 3z"),
    line(GOLD, 0.8, "M-6-18q-10-14-21-4"),
    shape(robe, "M-14-9C-26-20 4-30 20-20q6 6-6 9z"),
    line(GOLD, 2.4, "M-13-9.5l27-2.5"),
    disc(GOLD, -7, -16, 2.6),
    put(0, 41, 1, pip(suit, LINEN, 16)),
  );
}

const PORTRAITS = { J: jack, Q: queen, K: king };

/** The stamp, around the origin. */
export function court(house: House, rank: Court): Drawing {
  const [skin, hair, attribute] = house.sitters[rank];
  const sitter = group(
    PORTRAITS[rank](house, skin, hair),
    put(28, 42, 1, attribute, oval(skin, 0, 0, 4.4, 4.8), line("#8a4a2a", 0.5, "M0-2h4M0 .5h4")),
  );
  const looksLeft = (HOUSES.indexOf(house) + "JQK".indexOf(rank)) % 2 === 1;
  return group(
    box(house.robe, -44, -48, 88, 96),
    dots(SUIT_STYLES[house.suit].wash, 4, 8, "M-44-48h88v96h-88z"),
    cropped(
      { x: -40, y: -44, width: 80, height: 88 },
      box(house.ground, -40, -44, 80, 88),
      put(0, -10, 1, around(20, shape("#ffffff44", "M0 0l-5-64h10z")), looksLeft ? flipped(sitter) : sitter),
    ),
  );
}
