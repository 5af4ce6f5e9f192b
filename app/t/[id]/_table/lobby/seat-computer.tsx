import { useState, type ReactNode } from "react";
import { CarefulButton } from "@/app/_ui/actions/careful-button";
import { randomKey } from "@/app/_ui/forms/form";
import { LevelSelect } from "@/app/_ui/forms/level-select";
import { seatComputerAction } from "../../actions";
import type { TableProps } from "../table-props";

export function SeatComputer({ table, place, show }: TableProps): ReactNode {
  const [level, setLevel] = useState("casual");
  const [key, setKey] = useState(randomKey);
  return (
    <section className="space-y-2">
      <h2>Nobody at hand?</h2>
      <div className="flex flex-wrap gap-2">
        <LevelSelect value={level} onChange={({ target }) => setLevel(target.value)} />
        <CarefulButton
          label="Seat the computer"
          warning={
            table.players.length + 1 === table.seats
              ? "It takes the last seat, so the cards are dealt now and no friend can join."
              : "It takes one of the open seats."
          }
          act={() => seatComputerAction(place, key, level)}
          onDone={(changed) => {
            setKey(randomKey());
            show(changed);
          }}
        />
      </div>
    </section>
  );
}
