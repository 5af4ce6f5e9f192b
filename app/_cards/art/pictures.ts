import { createHash } from "node:crypto";
import { RANKS, type Rank, type Suit } from "@/engine/cards";
import { sliceOf } from "../slices";
import { BACK } from "./back";
import { court } from "./courts";
import { HOUSES, type House } from "./houses";
import { investment } from "./investment";
import { DESERT } from "./journeys/desert";
import { JUNGLE } from "./journeys/jungle";
import { NIGHT } from "./journeys/night";
import { SEA } from "./journeys/sea";
import { SNOWFIELDS } from "./journeys/snow";
import { VOLCANO } from "./journeys/volcano";
import { PANORAMA } from "./landscape";
import { cropped, group, picture, put, type Area, type Drawing } from "./pen";
import { ace, pips } from "./pips";

export interface Picture {
  name: Suit | "back";
  area: Area;
  source: string;
  /** It changes whenever the drawing does, so browsers may keep it for good. */
  file: string;
}

function published(name: Picture["name"], area: Area, drawing: Drawing): Picture {
  const source = picture(area, drawing);
  const hash = createHash("sha256").update(source).digest("hex").slice(0, 10);
  return { name, area, source, file: `${name}-${hash}.svg` };
}

function journey(suit: Suit, panorama: Drawing): Picture {
  const x = sliceOf("X", false);
  const purse = put(x, 0, 1, cropped({ ...PANORAMA, width: 100 }, investment(suit)));
  return published(suit, { ...PANORAMA, x, width: PANORAMA.width - x }, group(panorama, purse));
}

function frenchSuit(house: House): Picture {
  const middleOf = (rank: Rank): Drawing => {
    if (rank === "J" || rank === "Q" || rank === "K") return court(house, rank);
    return rank === "A" ? ace(house.suit) : pips(rank, house.suit);
  };
  const cards = RANKS.slice(RANKS.indexOf("2")).map((rank) =>
    put(sliceOf(rank, true) + 50, 85, 1, middleOf(rank)),
  );
  return published(house.suit, { x: 0, y: 0, width: sliceOf("A", true) + 100, height: 140 }, group(cards));
}

const JOURNEYS: Picture[] = [
  journey("Y", DESERT),
  journey("B", SEA),
  journey("W", SNOWFIELDS),
  journey("G", JUNGLE),
  journey("R", VOLCANO),
  journey("P", NIGHT),
];

/** Files and not one sprite, because Safari drops the gradients of a symbol in another file. */
export const PICTURES: Picture[] = [
  ...JOURNEYS,
  ...HOUSES.map(frenchSuit),
  published("back", { x: 0, y: 0, width: 100, height: 140 }, BACK),
];
