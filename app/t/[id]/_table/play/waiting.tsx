import { useState, type ReactNode } from "react";
import { ActionButton } from "@/app/_ui/actions/action-button";
import { CarefulButton } from "@/app/_ui/actions/careful-button";
import { runAtTable } from "@/app/_ui/actions/commands";
import { useBrowser } from "@/app/_ui/browser/use-browser";
import { Icon } from "@/app/_ui/icons/icon";
import { Sheet } from "@/app/_ui/layout/sheet";
import { TimeLeft } from "@/app/_ui/time/time";
import { at } from "@/engine/lists";
import { listed } from "@/engine/words";
import type { TableView } from "@/lib/model/views/table-view";
import { DELIVERY_WORDS } from "@/messages/delivery";
import { WayBackButton } from "../seat/recovery";
import type { TableProps } from "../table-props";
import { DeliveryBar } from "./delivery-bar";
import { NextGame } from "./next-game";

function namesOf(players: TableView["players"]): string {
  return listed(players.map(({ name }) => name));
}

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

function Nudge({ table, show }: TableProps): ReactNode {
  if (!table.you?.nudgeWouldReach)
    return (
      <p role="status">
        They get no mail and no notifications, so we cannot nudge or remind them. Tell them yourself.
      </p>
    );
  const waitedFor = table.players.flatMap(({ name, reach, waiting }) =>
    waiting && reach ? [`${name} ${DELIVERY_WORDS[reach]}.`] : [],
  );
  return (
    <>
      {table.you.mayNudge ? (
        <ActionButton className="button-quiet w-full" act={() => runAtTable(table, "nudge")} onDone={show}>
          Send a nudge
        </ActionButton>
      ) : (
        <p role="status">You have nudged them. You can again in a day. {waitedFor.join(" ")}</p>
      )}
      <p className="text-sm text-faded">
        We remind them once{table.clock ? ", and again before their time runs out" : " after a day"}.
      </p>
    </>
  );
}

/** What a waiting player can do about it. */
function Impatience({ table, show, late }: TableProps & { late: TableView["players"] }): ReactNode {
  const others = table.players.filter(({ resigned }) => !resigned).length - late.length;
  return (
    <>
      {table.players.map(
        ({ name, waiting }, seat) =>
          waiting?.deadline && (
            <p key={seat}>
              <bdi className="font-semibold">{name}</bdi>:{" "}
              {waiting.isOverdue ? "Time is up" : <TimeLeft until={waiting.deadline} />}.
            </p>
          ),
      )}
      {late.length > 0 && (
        <div className="space-y-2">
          <ActionButton className="button w-full" act={() => runAtTable(table, "giveTime")} onDone={show}>
            Give {table.clock} more days
          </ActionButton>
          <CarefulButton
            label={others > 1 ? "Play on without them" : "Claim the match"}
            warning={
              others > 1
                ? `A stand-in takes over for ${namesOf(late)}.`
                : `You win, and ${namesOf(late)} can no longer move.`
            }
            act={() => runAtTable(table, "claimTime")}
            onDone={show}
          />
        </div>
      )}
      <Nudge table={table} show={show} />
    </>
  );
}

export function Waiting(props: TableProps): ReactNode {
  const { table } = props;
  const [isOpen, setOpen] = useState(false);
  const first = Math.min(...table.players.map(({ waiting }) => waiting?.deadline ?? Infinity));
  // In a page that has been open, the deadline may pass with no word from the server.
  const hasPassed = useBrowser(() => Date.now() >= first, false);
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
          <Impatience {...props} late={late} />
        </Sheet>
      )}
    </DeliveryBar>
  );
}
