import dynamic from "next/dynamic";
import { useState, type ReactNode } from "react";
import { Icon } from "@/app/_ui/icons/icon";
import { Fetched } from "@/app/_ui/layout/fetched";
import { Sheet } from "@/app/_ui/layout/sheet";
import { useTime } from "@/app/_ui/time/time";
import { at } from "@/engine/lists";
import { namesOf } from "@/lib/model/views/cast";
import type { TableView } from "@/lib/model/views/table-view";
import { WayBackButton } from "../seat/recovery";
import type { TableProps } from "../table-props";
import { DeliveryBar } from "./delivery-bar";
import { NextGame } from "./next-game";

const Impatience = dynamic(() => import("./impatience").then(({ Impatience }) => Impatience));

function isComputersTurn({ toAct, players }: TableView): boolean {
  return toAct.every((seat) => at(players, seat).computer);
}

function leadOf(table: TableView, late: TableView["players"]): string {
  const waitedFor = namesOf(table.toAct.map((seat) => at(table.players, seat)));
  if (table.seat === null) return `The table is full. You are watching. Waiting for ${waitedFor}.`;
  if (at(table.players, table.seat).resigned) return "You have left this match. A stand-in plays on.";
  if (isComputersTurn(table)) return "The computer is thinking…";
  if (late.length > 0) return "Their time is up.";
  return table.choice?.words ?? (table.seats === 2 ? "Their turn." : `Waiting for ${waitedFor}.`);
}

export function Waiting(props: TableProps): ReactNode {
  const { table } = props;
  const [isOpen, setOpen] = useState(false);
  const first = Math.min(...table.players.map(({ waiting }) => waiting?.deadline ?? Infinity));
  // In a page that has been open, the deadline may pass with no word from the server.
  const hasPassed = useTime((now) => now >= first, false);
  const late = table.players.filter(
    ({ waiting }) => waiting && (waiting.isOverdue || (hasPassed && waiting.deadline === first)),
  );
  const isPlaying = table.seat !== null && !at(table.players, table.seat).resigned;
  return (
    <DeliveryBar
      table={table}
      seats={isPlaying ? table.toAct : []}
      lead={leadOf(table, late)}
      message={`Your turn in our game of ${table.title}:`}
    >
      <NextGame table={table} />
      {table.seat === null && (
        <WayBackButton {...props} className="button px-2.5">
          Get my seat back
        </WayBackButton>
      )}
      {isPlaying && !isComputersTurn(table) && (
        <button
          aria-label={late.length > 0 ? undefined : "Nudge, or see the clock"}
          className={late.length > 0 ? "button px-2.5" : "button-quiet w-11 px-0"}
          onClick={() => setOpen(true)}
        >
          {late.length > 0 ? "Decide" : <Icon name="clock" />}
        </button>
      )}
      {isOpen && (
        <Sheet title="While you wait" onClose={() => setOpen(false)}>
          <Fetched what="the clock">
            <Impatience {...props} late={late} />
          </Fetched>
        </Sheet>
      )}
    </DeliveryBar>
  );
}
