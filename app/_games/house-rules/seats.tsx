import type { ReactNode } from "react";
import type { Seat } from "@/engine/game";
import { who, type Cast } from "@/engine/words";
import type { TableView } from "@/lib/tables/view";

interface Props {
  table: TableView;
  cast: Cast;
  statusOf(seat: Seat): string;
}

/** Everyone at the table, in the order of play, with those who are to act lit. */
export function Seats({ table, cast, statusOf }: Props): ReactNode {
  const { players, toAct, standings } = table;
  return (
    <ol
      aria-label="Players"
      className={`mt-1 grid shrink-0 gap-1 ${players.length === 4 ? "grid-cols-4" : players.length === 2 ? "grid-cols-2" : "grid-cols-3"}`}
    >
      {players.map(({ resigned }, seat) => (
        <li
          key={seat}
          aria-current={toAct.includes(seat)}
          className="min-w-0 rounded-lg border-2 border-transparent bg-sheet px-1.5 py-0.5 text-xs leading-tight aria-[current=true]:border-lit sm:py-1.5 sm:text-sm"
        >
          <span className="flex gap-1 font-semibold">
            <bdi className="grow truncate">{who(cast, seat)}</bdi>
            {standings.rounds > 0 && (
              <span className="shrink-0 text-post">
                <span className="sr-only">, wins: </span>
                <span aria-hidden>★</span>
                {standings.wins[seat]}
              </span>
            )}
          </span>
          <span className="block truncate text-faded">
            {statusOf(seat)}
            {resigned && ", stand-in"}
          </span>
        </li>
      ))}
    </ol>
  );
}
