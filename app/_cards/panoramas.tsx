import type { ReactNode } from "react";

// One journey for each color, 450 by 90, with its lost city in the last 90. A card shows one slice.

interface Journey {
  sky: string;
  sun: { x: number; fill: string };
  /** Back to front, each a fill and an outline. */
  layers: [string, string][];
}

const HILLS = "M0 58Q35 36 75 54T150 50 230 55 310 48 390 58 450 54V90H0z";
const PEAKS = "M0 62l28-30 20 18 30-36 34 40 22-20 26 22 36-42 32 38 24-22 30 28 28-34 36 36 50-6 54 8V90H0z";
const GROUND = "M0 76Q45 62 95 75T190 73 285 76 370 72L450 71V90H0z";

const repeat = (xs: number[], shape: string): string => xs.map((x) => `M${x} ${shape}`).join("");
const swell = (y: number): string => `M-10 ${y}q12-9 24 0${"t24 0".repeat(19)}V90H-10z`;

const JOURNEYS: Record<string, Journey> = {
  Y: {
    sky: "#fdeab0",
    sun: { x: 130, fill: "#f5a623" },
    layers: [
      ["#eec26a", HILLS],
      ["#c98a2e", "M362 74l44-56 44 56zM338 74l22-28 22 28z"],
      ["#96601a", "M406 18l44 56h-30zM360 46l22 28h-15z"],
      ["#dca447", GROUND],
      [
        "#6f4610",
        repeat(
          [32, 150, 178, 270],
          "80l1-11q1-7 6-8 3-5 7 0 4 1 5 4l2-8 6 1v3h-3l-2 9-3 2v8h-2l-1-8h-11l-2 8z",
        ),
      ],
    ],
  },
  B: {
    sky: "#d5ecfa",
    sun: { x: 210, fill: "#fff6cf" },
    layers: [
      ["#7fb9e3", swell(56)],
      ["#f7fbff", `M370 36l35-18 35 18zM370 38h70v4h-70z${repeat([374, 388, 402, 416, 430], "42h6v34h-6z")}`],
      ["#fffaf0", repeat([44, 160, 282], "58V26q17 14 16 32zm-3 0V34q-10 12-12 24z")],
      ["#6b3f1d", repeat([26, 142, 264], "60h38l-7 10h-25z")],
      ["#3f8ac9", swell(69)],
      ["#1f63a6", swell(82)],
    ],
  },
  W: {
    sky: "#c9d6e6",
    sun: { x: 160, fill: "#fffdf2" },
    layers: [
      ["#93a5bd", PEAKS],
      [
        "#ffffff",
        repeat([78, 196], "14l13 15-8-2-5 7-5-7-8 3z") + repeat([310], "24l11 11-7-1-4 6-4-6-6 2z"),
      ],
      ["#7b3b32", "M380 74V52h12V38h8V26h12v12h8v14h12v22z"],
      ["#e9b949", "M396 27l10-14 10 14zM385 40l8-7h26l8 7zM372 54l9-7h50l9 7z"],
      ["#f8fafc", GROUND],
      ["#43566b", repeat([24, 112, 128, 226, 296], "56l8 12h-4l6 10h-9v5h-2v-5h-9l6-10h-4z")],
    ],
  },
  G: {
    sky: "#e0f2c9",
    sun: { x: 90, fill: "#fbe27a" },
    layers: [
      ["#93c883", HILLS],
      ["#b9a878", "M364 76V64h9V53h9V42h9V31h5V18h20v13h5v11h9v11h9v11h9v12z"],
      ["#6e6240", "M401 76V33h10v43zM402 30v-8h8v8z"],
      ["#4f9a55", GROUND],
      [
        "#1f6636",
        repeat(
          [36, 118, 168, 250, 326],
          "84q4-22 1-42-10 1-15 10-1-13 10-15-7-4-15-1 8-9 19-2 5-10 15-7-7 2-9 8 12-2 17 9-9-5-18-2 4 20 1 42z",
        ),
      ],
    ],
  },
  R: {
    sky: "#fbcfa8",
    sun: { x: 250, fill: "#e8552d" },
    layers: [
      ["#d9805f", PEAKS],
      ["#7d2a20", "M330 80l62-54h28l50 54z"],
      ["#ffb238", "M392 26l-5-14 11 7 8-16 7 16 12-8-5 15-4 13-5-6-5 17-5-16-6 5z"],
      ["#f3d9b8", "M378 78V60h7v6h8V56l5-7 5 7v10h8V56l5-7 5 7v10h7v-6h7v18z"],
      ["#4d1a16", GROUND],
      ["#ff8a34", "M0 85q50-9 100-1t100-1 100 0 100-3v3q-50 8-100 4t-100 0-100 1T0 88z"],
    ],
  },
  P: {
    sky: "#43307a",
    sun: { x: 170, fill: "#fff3c4" },
    layers: [
      [
        "#fff3c4",
        repeat([20, 104, 228, 300, 366], "12l2 4 4 2-4 2-2 4-2-4-4-2 4-2z") +
          repeat([62, 136, 266, 336], "30l2 2-2 2-2-2z"),
      ],
      ["#7555b3", HILLS],
      ["#ecdcff", `M388 74V50q-4-12 18-26 22 14 18 26v24z${repeat([372, 432], "74V32l4-14 4 14v42z")}`],
      ["#e9a93c", "M401 74V60q5-9 10 0v14z"],
      ["#a485d6", GROUND],
      ["#e2ccff", repeat([40, 124, 214, 296], "82l-7-15 5-3 4 8 1-18 5-4 4 5-2 17 6-8 4 4-8 14z")],
    ],
  },
};

export function Panoramas(): ReactNode {
  return Object.entries(JOURNEYS).map(([suit, { sky, sun, layers }]) => (
    <g key={suit} id={`journey-${suit}`}>
      <rect width="450" height="90" fill={sky} />
      <circle cx={sun.x} cy="24" r="12" fill={sun.fill} />
      {layers.map(([fill, outline]) => (
        <path key={fill} fill={fill} d={outline} />
      ))}
    </g>
  ));
}
