import { box, disc, flipped, glow, group, line, oval, put, shape, times, turned, type Drawing } from "./pen";

export const explorer = (coat: string, ink: string): Drawing =>
  group(
    line(ink, 2, "M0-9l-3 9M0-9l3 4v5"),
    line(ink, 4.5, "M-4-15v4"),
    shape(coat, "M-2.5-17.5h5l1.2 10h-7z"),
    line(coat, 1.8, "M1-15l5.5 2"),
    line(ink, 0.8, "M7-20L6 0"),
    disc("#e9b48a", 0.6, -19.5, 2.3),
    shape(ink, "M-4.2-20q2.2-.7 2.4-3.6h4.4q.3 2.9 2.6 3.6z"),
  );

export const pennant = (cloth: string, ink: string): Drawing =>
  group(line(ink, 0.8, "M0 0v-13"), shape(cloth, "M0-13q5 0 10 3-5 0-10 3z"));

export const tent = (lit: string, shade: string, ink: string): Drawing =>
  group(
    oval(`${ink}44`, 0, 0, 29, 3),
    line(ink, 0.6, "M-16-26L-31 0M8-28L30 0"),
    shape(shade, "M-16-26q12 2 24-2L0 0h-27z"),
    shape(lit, "M8-28Q14-12 24 0H-7Q3-12 8-28z"),
    shape(ink, "M8-20q2 12 8 20H1q6-8 7-20z"),
    shape("#ffc95c", "M8-13q1 8 4 13H5q2-5 3-13z"),
    put(8, -27, 0.9, pennant("#d8402f", ink)),
  );

export const flame = group(
  glow("#ffc95c", 0, -5, 15),
  shape("#f0592b", "M0 0c-8-1-5-8-3-10l1 3q-1-5 3-9c0 6 8 14-1 16z"),
  shape("#ffe58a", "M0 0c-4-1-2-5 0-8 1 3 4 7 0 8z"),
);

export const campfire = group(flame, line("#3a2014", 1.8, "M-6 2L6-1M6 2L-6-1"));

/** A bridge that is 56 wide, with its ends level with the origin. */
export const ropeBridge = (ink: string, planks: string): Drawing =>
  group(
    line(planks, 2.4, "M-28 0Q0 14 28 0"),
    line(ink, 0.9, "M-28-10Q0 5 28-10"),
    line(
      ink,
      0.6,
      times(7, (index) => `M${index * 7 - 21} ${(7 - 0.44 * (index - 3) ** 2).toFixed(1)}v-9.5`),
    ),
    box(ink, -29, -13, 2.2, 15),
    box(ink, 27, -13, 2.2, 15),
  );

const FROND =
  "M0 0C7-9 17-7 22 3 15-2 8-2 0 0zM0 0C10-2 16 4 16 14 12 7 7 3 0 0zM0 0C1-10 8-14 16-13 9-10 4-6 0 0z";

export const palm = (leaves: string, trunk: string): Drawing =>
  group(
    shape(trunk, "M-2.5 0Q-3-24 4-42h2Q1-24 2 0z"),
    put(5, -42, 1, shape(leaves, FROND), flipped(turned(-8, shape(leaves, FROND)))),
  );
