import type { ReactNode } from "react";
import { CarefulButton } from "@/app/_ui/actions/careful-button";
import { runAtTable } from "@/app/_ui/actions/commands";
import { range } from "@/engine/lists";
import type { TableProps } from "../table-props";

/** Who has sat down at a table for three or more, and what its creator can do about it. */
export function LobbySeats({ table, show }: TableProps): ReactNode {
  const { players, seats, minPlayers } = table;
  const isCreator = table.seat === 0;
  return (
    <section className="space-y-2">
      <h2 aria-live="polite">
        {players.length} of {seats} have sat down
      </h2>
      <ol aria-label="Seats" className="divide-y divide-rule">
        {range(seats).map((seat) => {
          const { name, label } = players[seat] ?? {};
          return (
            <li
              key={`${seat} ${name}`}
              className="flex min-h-12 flex-wrap items-center justify-between gap-2 py-0.5"
            >
              {name === undefined ? (
                <span className="text-faded">
                  {seat < seats - table.freeSeats ? "A saved seat" : "An open seat"}
                </span>
              ) : (
                <span className="font-semibold">
                  {label}
                  {seat === table.seat && " (you)"}
                </span>
              )}
              {isCreator && seat > 0 && name !== undefined && (
                <CarefulButton
                  label="Remove"
                  warning={`${label} will lose the seat, and anyone with the link can take it.`}
                  act={() => runAtTable(table, "removeSeat", { seat, name })}
                  onDone={show}
                />
              )}
            </li>
          );
        })}
      </ol>
      {isCreator && players.length >= minPlayers && (
        <CarefulButton
          label={`Start with ${players.length}`}
          warning="The cards are dealt now, and nobody else can join."
          act={() => runAtTable(table, "startEarly")}
          onDone={show}
        />
      )}
    </section>
  );
}
