import { useState, type ReactNode } from "react";
import { ActionButton } from "@/app/_ui/actions/action-button";
import { CarefulButton } from "@/app/_ui/actions/careful-button";
import { runAtTable } from "@/app/_ui/actions/commands";
import { at } from "@/engine/lists";
import type { TableProps } from "../table-props";

const BOX =
  "mx-2 mt-1 shrink-0 space-y-2 rounded-xl border-2 border-lit bg-sheet p-3 text-sm sm:mx-auto sm:w-xl";

/** For a player who finds herself a spectator. */
export function AskForSeat({ table }: TableProps): ReactNode {
  const [isMailed, setMailed] = useState(false);
  if (isMailed)
    return <p role="status">A fresh link is on its way to that seat’s address. Open it in this browser.</p>;
  return (
    <>
      <p>
        A seat stays in the browser that took it, and chat apps often have a browser of their own. If your
        seat has an address, we mail it a link. If not, the other players can let you in.
      </p>
      {table.players.map(
        ({ name, computer }, seat) =>
          !computer && (
            <ActionButton
              key={seat}
              className="button-quiet w-full"
              act={() => runAtTable(table, "askForSeat", { seat })}
              // The page's stream began without the cookie that this browser may just have got.
              onDone={(how) => (how === "mailed" ? setMailed(true) : location.reload())}
            >
              I am&nbsp;<bdi>{name}</bdi>
            </ActionButton>
          ),
      )}
    </>
  );
}

/** Shows a seat request to the browser that asks and to the other players, or a takeover to the seat's owner. */
export function RecoveryNotices({ table, show }: TableProps): ReactNode {
  const {
    claims: [request],
    takeover,
  } = table.recovery;
  if (takeover) {
    return (
      <section role="alert" className={BOX}>
        <p>
          <bdi>{at(table.players, takeover.by).name}</bdi> let another browser into your seat. It can see your
          cards and move for you.
        </p>
        <div className="flex flex-wrap gap-2">
          <ActionButton
            className="button-quiet grow"
            act={() => runAtTable(table, "answerTakeover", { undo: false })}
            onDone={show}
          >
            That is me
          </ActionButton>
          <ActionButton
            className="button grow"
            act={() => runAtTable(table, "answerTakeover", { undo: true })}
            onDone={show}
          >
            Shut it out
          </ActionButton>
        </div>
      </section>
    );
  }
  if (!request) return null;

  const { name } = at(table.players, request.seat);
  if (table.seat === null) {
    return (
      <p role="status" className={BOX}>
        You have asked for the seat of <bdi>{name}</bdi>. Tell another player your code, <b>{request.code}</b>
        , so that they know it is you.
      </p>
    );
  }
  return (
    <section role="alert" className={BOX}>
      <p>
        A browser with the code <b>{request.code}</b> asks for the seat of <bdi>{name}</bdi>. Check the code
        with them first.
      </p>
      <div className="flex flex-wrap gap-2">
        <CarefulButton
          label="Let them in"
          warning={`That browser will see the cards of ${name}, and everyone is told.`}
          act={() => runAtTable(table, "answerSeatRequest", { code: request.code, letIn: true })}
          onDone={show}
        />
        <ActionButton
          act={() => runAtTable(table, "answerSeatRequest", { code: request.code, letIn: false })}
          onDone={show}
        >
          Refuse
        </ActionButton>
      </div>
    </section>
  );
}
