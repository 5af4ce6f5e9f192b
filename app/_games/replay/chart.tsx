import type { ReactNode } from "react";
import { at } from "@/engine/lists";
import { points, who, type Cast } from "@/engine/words";

const [WIDTH, HEIGHT, MARGIN] = [320, 110, 28];
/** Each seat's line differs in its dashes too. */
const LINES = [
  ["var(--color-post)", "none"],
  ["var(--color-stamp)", "6 3"],
  ["var(--color-good)", "2 3"],
  ["var(--color-lit)", "10 3"],
  ["var(--color-faded)", "6 3 2 3"],
  ["var(--color-ink)", "1 5"],
] as const;

interface Props {
  title: string;
  /** For each move, a number for each seat. */
  series: number[][];
  move: number;
  cast: Cast;
  onPick(move: number): void;
}

export function Chart({ title, series, move, cast, onPick }: Props): ReactNode {
  const [low, high] = [Math.min(0, ...series.flat()), Math.max(1, ...series.flat())];
  const last = Math.max(series.length - 1, 1);
  const x = (index: number): number => MARGIN + (index / last) * (WIDTH - MARGIN - 2);
  const y = (value: number): number => 6 + ((high - value) / (high - low)) * (HEIGHT - 12);
  const stroke = (seat: number): { stroke: string; strokeDasharray: string } => ({
    stroke: at(LINES, seat)[0],
    strokeDasharray: at(LINES, seat)[1],
  });
  return (
    <figure className="space-y-1">
      <figcaption className="font-display">{title}</figcaption>
      <svg
        role="img"
        aria-label={`${title}, move by move`}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        className="w-full cursor-pointer"
        onClick={({ clientX, currentTarget }) => {
          const { left, width } = currentTarget.getBoundingClientRect();
          onPick(Math.round(((((clientX - left) / width) * WIDTH - MARGIN) / (WIDTH - MARGIN - 2)) * last));
        }}
      >
        {[...new Set([low, 0, high])].map((value) => (
          <g key={value}>
            <path d={`M${MARGIN} ${y(value)}H${WIDTH}`} stroke="var(--color-rule)" />
            {(value === 0 || Math.abs(y(value) - y(0)) > 10) && (
              <text x={MARGIN - 3} y={y(value) + 3} textAnchor="end" fontSize="9" fill="var(--color-faded)">
                {points(value)}
              </text>
            )}
          </g>
        ))}
        <path d={`M${x(move)} 0V${HEIGHT}`} stroke="var(--color-ink)" />
        {cast.names.map((_, seat) => (
          <polyline
            key={seat}
            fill="none"
            strokeWidth="2"
            {...stroke(seat)}
            points={series.map((values, index) => `${x(index)},${y(at(values, seat))}`).join(" ")}
          />
        ))}
      </svg>
      <ul className="flex flex-wrap gap-x-4 text-sm">
        {at(series, move).map((value, seat) => (
          <li key={seat} className="flex items-center gap-1">
            <svg aria-hidden width="22" height="4" className="shrink-0">
              <path d="M0 2h22" strokeWidth="3" {...stroke(seat)} />
            </svg>
            <bdi>{who(cast, seat)}</bdi> <b>{points(value)}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}
