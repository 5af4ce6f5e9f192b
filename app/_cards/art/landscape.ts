import { at } from "@/engine/lists";
import { STRIDE } from "../slices";
import {
  across,
  around,
  box,
  disc,
  downward,
  glow,
  group,
  line,
  put,
  shape,
  times,
  wobble,
  type Area,
  type Drawing,
} from "./pen";

// A card shows y from 0 to 140. Its rank and suit cover the left part down to y = 34.

export const PANORAMA: Area = { x: 0, y: -24, width: 9 * STRIDE + 100, height: 164 };
const { width: LENGTH, y: TOP } = PANORAMA;

/** Centers the parts on this number's card. Anything within 33 to the left or right shows on no other card. */
export const stop = (number: number, y: number, ...parts: Drawing[]): Drawing =>
  put(50 + (number - 1) * STRIDE, y, 1, ...parts);

/** A sky that runs through the colors in `hours` from left to right, with haze toward the horizon. */
export const sky = (hours: string[], haze: string, horizon: number): Drawing =>
  group(
    box(across(...hours), 0, TOP, LENGTH, PANORAMA.height),
    box(downward(`${haze}00`, `${haze}55`, haze), 0, 0, LENGTH, horizon),
    box(haze, 0, horizon - 1, LENGTH, 141 - horizon),
  );

/** Rolling ground from end to end. `seed` tells one range from another. */
export function hills(paint: string, y: number, rise: number, span: number, seed = 0): Drawing {
  const height = (index: number): number =>
    Math.round(y - rise * (index % 2 ? 0.6 : 0) - rise * 0.4 * wobble(index + seed));
  const slopes = times(
    Math.ceil(LENGTH / span),
    (index) => `S${(index + 0.5) * span} ${height(index + 1)} ${(index + 1) * span} ${height(index + 1)}`,
  );
  return shape(paint, `M0 140V${height(0)}${slopes}V140z`);
}

/** A jagged skyline from end to end. */
export function crags(paint: string, y: number, rise: number, span: number, seed = 0): Drawing {
  const corners = times(Math.ceil(LENGTH / span) + 2, (index) => {
    const luck = wobble(index + seed);
    return `L${Math.round((index - luck * 0.6) * span)} ${Math.round(y - rise * (luck * 0.55 + (index % 2) * 0.45))}`;
  });
  return shape(paint, `M0 140${corners}V140z`);
}

/** Round tops from end to end: a forest's roof, or a bank of cloud. */
export function billows(paint: string, y: number, span: number, seed = 0): Drawing {
  const tops = times(
    Math.ceil(LENGTH / span),
    (index) =>
      `A${span * 0.6} ${span * 0.55} 0 0 1 ${(index + 1) * span} ${Math.round(y - wobble(index + seed) * span * 0.6)}`,
  );
  return shape(paint, `M0 140V${y}${tops}V140z`);
}

/** Scatters `count` motifs, taken in rotation, along the whole panorama and between two heights. */
export const strewn = (count: number, from: number, to: number, ...motifs: Drawing[]): Drawing =>
  times(count, (index) =>
    put(
      Math.round(((index + wobble(index + from) * 0.7) * LENGTH) / count),
      Math.round(from + wobble(index * 3 + to) * (to - from)),
      0.6 + wobble(index + 7) * 0.5,
      at(motifs, index % motifs.length),
    ),
  );

export const sun = (color: string, radius: number): Drawing =>
  group(glow(color, 0, 0, radius * 2.4), disc(`${color}55`, 0, 0, radius * 1.3), disc(color, 0, 0, radius));

/** The light behind a lost city. */
export const radiance = (color: string): Drawing =>
  group(
    around(18, shape(downward(`${color}00`, `${color}55`, `${color}66`), "M0 0l-8-92h16z")),
    glow(color, 0, 0, 58),
  );

export const cloud = (paint: string): Drawing =>
  shape(paint, "M-22 0q0-5 7-5 1-7 9-6 4-7 12-3 4 2 4 7 7-1 8 4 5 0 5 3z");

export const streak = (paint: string): Drawing => line(paint, 2.6, "M-18 0h30M-6 3.5h28M-10-3.5h12");

export const birds = (ink: string): Drawing =>
  line(ink, 0.9, "M-12 0q3-3 5 1 2-4 5-2M2-7q2-2 4 1 2-3 4-2M4 5q2-2 3 1 1-3 3-2");

export const sparkle = (color: string): Drawing =>
  shape(color, "M0-4Q.5-.5 4 0 .5.5 0 4-.5.5-4 0-.5-.5 0-4z");

/** Lit from the left, 80 wide and 64 high. */
export const mountain = (lit: string, shade: string, cap?: string): Drawing =>
  group(
    shape(lit, "M-44 0l22-34 6 3L0-64l13 22 5-2L44 0z"),
    cap ? shape(cap, "M0-64l13 22 5-2 6 10-9-3-4 7-8-9-7 8-3-7-9 7z") : "",
    shape(shade, "M0-64l13 22 5-2L44 0H10L2-18l4-12-8-14z"),
  );
