import type { ReactNode } from "react";
import { gameUi } from "@/app/_games";
import type { Sender } from "@/app/_games/game-ui";
import { castOf } from "@/lib/tables/results";
import { AddressPrompt } from "./address-prompt";
import { CallToAnswer } from "./calls";
import type { TableProps } from "./table-props";
import { Waiting } from "./waiting";

export function Play({ view, sender, ...props }: TableProps & { view: unknown; sender: Sender }): ReactNode {
  const { table } = props;
  const { Board } = gameUi(table.game);
  return (
    <>
      <h1 className="sr-only">{table.title}</h1>
      <CallToAnswer key={table.turn} {...props} sender={sender} />
      <Board
        table={table}
        view={view}
        cast={castOf(table)}
        sender={sender}
        waiting={<Waiting table={table} />}
      />
      {table.you?.askForAddress && table.legalMoves.length === 0 && <AddressPrompt {...props} />}
    </>
  );
}
