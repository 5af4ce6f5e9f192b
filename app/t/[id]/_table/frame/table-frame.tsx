import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { gameUi } from "@/app/_games";
import { Fetched } from "@/app/_ui/layout/fetched";
import { Sheet } from "@/app/_ui/layout/sheet";
import { castOf } from "@/lib/model/views/cast";
import { describeRemark } from "@/messages/remarks";
import { mailStatus } from "../seat/mail-status";
import { Recovery, WayBackSheet } from "../seat/recovery";
import type { TableProps } from "../table-props";
import { useUnread } from "../talk/use-unread";
import { TableHeader, type SheetName } from "./table-header";

const Menu = dynamic(() => import("./menu").then(({ Menu }) => Menu));
const Notes = dynamic(() => import("./sheets").then(({ Notes }) => Notes));
const Talk = dynamic(() => import("./sheets").then(({ Talk }) => Talk));
const CallToAnswer = dynamic(() => import("./sheets").then(({ CallToAnswer }) => CallToAnswer));

interface Props extends TableProps {
  /** The round that is showing. */
  round: { number: number; view: unknown } | null;
  sheet: SheetName | null;
  onSheet(sheet: SheetName | null): void;
  inboxUrl: string | null;
  warning: string | null;
  children: ReactNode;
}

const BANNER = "w-full shrink-0 px-3 py-1 text-center text-xs font-semibold";

/** The header, the move list, the talk and the menu, around a round or its result. */
export function TableFrame({
  round,
  sheet,
  onSheet,
  inboxUrl,
  warning,
  children,
  ...props
}: Props): ReactNode {
  const { table } = props;
  const close = (): void => onSheet(null);
  const { Moves, describePenalty } = gameUi(table.game);
  const moves = (
    <Fetched what="the moves">{round && <Moves view={round.view} cast={castOf(table)} />}</Fetched>
  );
  const call = table.you?.talk.calls.find(({ accused }) => accused === table.seat);
  const mail = mailStatus(table);
  const unread = useUnread(table, sheet === "talk");

  return (
    <div className="flex h-dvh min-h-[32.5rem] flex-col overflow-x-clip short:min-h-0">
      <div className="h-1 shrink-0 airmail" />
      <TableHeader
        table={table}
        round={round?.number ?? null}
        unread={unread.count}
        inboxUrl={inboxUrl}
        onSheet={onSheet}
      />
      {warning && <p className={`${BANNER} bg-stamp text-on-post`}>{warning}</p>}
      {mail.alarm && (
        <button className={`${BANNER} min-h-11 bg-stamp text-on-post`} onClick={() => onSheet("menu")}>
          {mail.alarm} <u>More</u>
        </button>
      )}
      <Recovery {...props} />
      <div aria-live="polite" className="relative z-20 mx-auto w-full max-w-md">
        {unread.latest && (
          <button
            key={unread.latest.number}
            className="passing absolute inset-x-2 min-h-11 truncate rounded-lg bg-post px-3 text-sm font-semibold text-on-post shadow-lg"
            onClick={() => onSheet("talk")}
          >
            {describeRemark(table, unread.latest, describePenalty)}
          </button>
        )}
      </div>

      <div className="mx-auto flex min-h-0 w-full max-w-5xl grow justify-center gap-6">
        <main className="relative flex max-w-2xl min-w-0 grow flex-col px-2 pb-2 short:max-w-none">
          {call && (
            <Fetched what="a call" className="sr-only">
              <CallToAnswer {...props} call={call} />
            </Fetched>
          )}
          {children}
        </main>
        <aside
          aria-label="The round so far"
          className="postcard my-2 mr-2 hidden w-80 shrink-0 flex-col gap-2 p-4 lg:flex"
        >
          <h2>Moves</h2>
          <div role="region" aria-label="Moves" tabIndex={0} className="min-h-0 grow overflow-y-auto">
            {moves}
          </div>
          {table.you && <p className="border-t border-rule pt-2 text-xs text-faded">{mail.words}</p>}
        </aside>
      </div>

      {sheet === "moves" && (
        <Sheet title="Moves" onClose={close}>
          {moves}
        </Sheet>
      )}
      {sheet === "notes" && (
        <Sheet title="Your notes" onClose={close}>
          <Fetched what="your notes">
            <Notes {...props} />
          </Fetched>
        </Sheet>
      )}
      {sheet === "seat" && table.seat === null && <WayBackSheet {...props} onClose={close} />}
      {sheet === "talk" && (
        <Sheet title="Table talk" onClose={close}>
          <Fetched what="the talk">
            <Talk {...props} />
          </Fetched>
        </Sheet>
      )}
      {sheet === "menu" && (
        <Sheet title={table.title} onClose={close}>
          <Fetched what="the menu">
            <Menu {...props} inboxUrl={inboxUrl} onLeft={close} />
          </Fetched>
        </Sheet>
      )}
    </div>
  );
}
