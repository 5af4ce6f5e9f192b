import { useEffect, useState, type ReactNode } from "react";
import { gameUi } from "@/app/_games";
import type { Sender } from "@/app/_games/game-ui";
import { PromptBar } from "@/app/_games/prompt";
import { castOf } from "@/lib/tables/results";
import { AddressPrompt } from "./address-prompt";
import { CallToAnswer } from "./calls";
import type { TableProps } from "./table-props";
import { Waiting } from "./waiting";

const FRAME_TIME = 1100;

interface Props extends TableProps {
  view: unknown;
  /** The round as it stood before each move that this player missed. */
  missed: unknown[];
  sender: Sender;
}

/** Steps through the missed moves once, and answers the view to show, or null when they are done. */
function useCatchUp(missed: unknown[]): [view: unknown, skip: () => void] {
  const [frame, setFrame] = useState(0);
  const isDone = frame >= missed.length;
  useEffect(() => {
    if (isDone) return;
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const timer = setTimeout(() => setFrame(isStill ? Infinity : frame + 1), isStill ? 0 : FRAME_TIME);
    return () => clearTimeout(timer);
  }, [frame, isDone]);
  return [isDone ? null : missed[frame], () => setFrame(Infinity)];
}

export function Play({ view, missed, sender, ...props }: Props): ReactNode {
  const { table } = props;
  const { Board } = gameUi(table.game);
  const [earlier, skip] = useCatchUp(missed);
  const catchingUp = (
    <PromptBar>
      <p className="grow font-medium">Since your last move…</p>
      <button className="button-quiet" onClick={skip}>
        Skip
      </button>
    </PromptBar>
  );
  return (
    <>
      <h1 className="sr-only">{table.title}</h1>
      <CallToAnswer key={table.turn} {...props} sender={sender} />
      <Board
        table={earlier ? { ...table, legalMoves: [] } : table}
        view={earlier ?? view}
        cast={castOf(table)}
        sender={sender}
        waiting={earlier ? catchingUp : <Waiting {...props} />}
      />
      {table.you?.askForAddress && table.legalMoves.length === 0 && <AddressPrompt {...props} />}
    </>
  );
}
