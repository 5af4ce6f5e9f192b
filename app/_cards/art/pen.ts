// Drawings are SVG as text, because they are served as files. Later parts lie on top of earlier ones.

export type Drawing = string;
type Parts = (Drawing | Drawing[])[];

const round = (number: number): number => Math.round(number * 100) / 100;

export const group = (...parts: Parts): Drawing => parts.flat().join("");

export const shape = (paint: string, outline: string): Drawing => `<path fill="${paint}" d="${outline}"/>`;

export const line = (paint: string, width: number, course: string): Drawing =>
  `<path fill="none" stroke="${paint}" stroke-width="${width}" d="${course}"/>`;

export const dots = (paint: string, width: number, gap: number, course: string): Drawing =>
  `<g stroke-dasharray="0 ${gap}">${line(paint, width, course)}</g>`;

export const oval = (paint: string, x: number, y: number, across: number, down: number): Drawing =>
  `<ellipse fill="${paint}" cx="${round(x)}" cy="${round(y)}" rx="${round(across)}" ry="${round(down)}"/>`;

export const disc = (paint: string, x: number, y: number, radius: number): Drawing =>
  oval(paint, x, y, radius, radius);

export const box = (paint: string, x: number, y: number, width: number, height: number): Drawing =>
  shape(paint, `M${round(x)} ${round(y)}h${round(width)}v${round(height)}h${round(-width)}z`);

const transformed = (transform: string, parts: Parts): Drawing =>
  `<g transform="${transform}">${group(...parts)}</g>`;

/** Scales the parts, and moves their origin to (x, y). A motif's origin is the middle of its base, unless it floats. */
export const put = (x: number, y: number, scale: number, ...parts: Parts): Drawing =>
  transformed(`translate(${round(x)} ${round(y)})scale(${round(scale)})`, parts);

export const turned = (degrees: number, ...parts: Parts): Drawing =>
  transformed(`rotate(${round(degrees)})`, parts);

export const flipped = (...parts: Parts): Drawing => transformed("scale(-1 1)", parts);

/** The parts and their mirror image. */
export const paired = (...parts: Parts): Drawing => group(...parts, flipped(...parts));

export const times = (count: number, draw: (index: number) => Drawing): Drawing =>
  Array.from({ length: count }, (_, index) => draw(index)).join("");

/** Copies of the parts, evenly around the origin. */
export const around = (count: number, ...parts: Parts): Drawing =>
  times(count, (index) => turned((360 / count) * index, ...parts));

/** A number from 0 to 1 that looks random, but is the same for an index on every server. */
export const wobble = (index: number): number => ((index * index * 37 + index * 59 + 11) % 101) / 100;

// A gradient's id spells out its colors, so that `picture` can define the ones that a drawing uses.
const gradient =
  (kind: string) =>
  (...colors: string[]): string =>
    `url(#${kind}${colors.join("").replaceAll("#", "-")})`;

export const downward = gradient("down");
export const across = gradient("across");
const outward = gradient("out");

export const glow = (color: string, x: number, y: number, radius: number): Drawing =>
  disc(outward(color, `${color}66`, `${color}00`), x, y, radius);

function defineGradient(id: string): string {
  const [kind, ...colors] = id.split("-");
  const stops = colors
    .map((color, index) => `<stop offset="${round(index / (colors.length - 1))}" stop-color="#${color}"/>`)
    .join("");
  if (kind === "out") return `<radialGradient id="${id}">${stops}</radialGradient>`;
  return `<linearGradient id="${id}"${kind === "down" ? ' x2="0" y2="1"' : ""}>${stops}</linearGradient>`;
}

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const viewBoxOf = ({ x, y, width, height }: Area): string => `${x} ${y} ${width} ${height}`;

/** Cuts off whatever lies outside the area. */
export const cropped = (area: Area, ...parts: Parts): Drawing =>
  `<svg x="${area.x}" y="${area.y}" width="${area.width}" height="${area.height}" viewBox="${viewBoxOf(area)}">${group(...parts)}</svg>`;

/** A whole SVG file. */
export function picture(area: Area, drawing: Drawing): string {
  const gradients = new Set(drawing.match(/(?<=url\(#)[^)]+/g));
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${area.width}" height="${area.height}" viewBox="${viewBoxOf(area)}" stroke-linecap="round" stroke-linejoin="round">${[...gradients].map(defineGradient).join("")}${drawing}</svg>`;
}
