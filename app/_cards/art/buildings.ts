import { box, group, line, paired, put, shape, times, type Drawing } from "./pen";

export interface Masonry {
  wall: string;
  /** A translucent color for the side away from the light. */
  shade: string;
  roof: string;
  opening: string;
}

/** Each roof's right half, for a tower 20 wide. */
const ROOFS = {
  dome: "M0 0h10C10-7 6-11 .7-11.5L0-17z",
  onion: "M0 0h8C16-9 4-14 .8-19L0-26z",
  spire: "M0 0h12Q4-12 0-34z",
  pagoda: "M0 0h12q4-1 6-6Q7-4 2-12L0-19z",
  pediment: "M0 0h12v-1.5L0-8z",
  battlement: "M0 0h11.5v-6h-4v3h-2v-3h-3.5v3H0z",
};

export const archway = (paint: string, width: number, height: number): Drawing =>
  shape(paint, `M${-width / 2} 0v${width / 2 - height}a1 1 0 0 1 ${width} 0V0z`);

const arcade = (paint: string, count: number, gap: number, height: number): Drawing =>
  line(
    paint,
    gap / 2,
    times(count, (index) => `M${(index - (count - 1) / 2) * gap} 0v${-height}`),
  );

export function tower(stone: Masonry, roof: keyof typeof ROOFS, width: number, height: number): Drawing {
  return group(
    box(stone.wall, -width / 2, -height, width, height),
    box(stone.shade, width / 6, -height, width / 3, height),
    box(stone.shade, -width / 2, -height, width, 1.5),
    put(
      0,
      -height,
      width / 20,
      paired(put(-0.1, 0, 1, shape(stone.roof, ROOFS[roof]))),
      shape(stone.shade, ROOFS[roof]),
    ),
    put(0, 8.5 - height, 1, arcade(stone.opening, Math.max(1, Math.floor(width / 5.5)), 4.6, 3.5)),
  );
}

/** A city's wall, with a row of arches. */
export const rampart = (stone: Masonry, width: number, height: number): Drawing =>
  group(
    box(stone.wall, -width / 2, -height, width, height),
    box(stone.shade, -width / 2, -3, width, 3),
    box(stone.roof, -width / 2 - 1, -height - 1, width + 2, 2),
    put(0, 8 - height, 1, arcade(stone.opening, Math.floor(width / 6), 5.5, 3)),
  );

export const column = ({ wall, shade }: Masonry, height: number, isBroken = false): Drawing =>
  group(
    shape(wall, `M-6 0v-3h2V${-height}${isBroken ? "l3 3 2-2 3 5" : "h-2v-3H6v3H4"}V-3h2v3z`),
    box(shade, 1.2, 4 - height, 2.8, height - 4),
    line(shade, 0.7, `M-1.5-4V${5 - height}`),
  );

/** Steps that narrow as they rise. */
export const stairs = ({ wall, shade }: Masonry, count: number, width: number): Drawing =>
  times(count, (step) =>
    group(
      box(wall, step * 1.2 - width / 2, -3 * step - 3, width - step * 2.4, 3),
      box(shade, step * 1.2 - width / 2, -3 * step - 1.2, width - step * 2.4, 1.2),
    ),
  );
