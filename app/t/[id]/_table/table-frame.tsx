import Link from "next/link";
import { Suspense, type ReactNode } from "react";
import { gameUi } from "@/app/_games";
import { Stamp } from "@/app/_ui/page";
import { Sheet } from "@/app/_ui/sheet";
import { TimeLeft } from "@/app/_ui/time";
import { isSingleRound } from "@/engine/match";
import { castOf, describeRemark, describeStandings } from "@/lib/tables/results";
import type { TableView } from "@/lib/tables/view";
import { mailStatus } from "./mail-status";
import { Menu } from "./menu";
import { Notes } from "./notes";
import { AskForSeat, RecoveryNotices } from "./recovery";
import type { TableProps } from "./table-props";
import { Talk } from "./talk";
import { useUnread } from "./use-unread";

export type SheetName = "moves" | "notes" | "talk" | "seat" | "menu";

interface Props extends TableProps {
  /** The round that is showing. */
  round: { number: number; view: unknown } | null;
  sheet: SheetName | null;
  onSheet(sheet: SheetName | null): void;
  inboxUrl: string | null;
  warning: string | null;
  children: ReactNode;
}

const TOOL =
  "relative grid min-h-11 shrink-0 place-items-center px-1.5 text-sm font-semibold text-post sm:px-3";
const BANNER = "w-full shrink-0 px-3 py-1 text-center text-xs font-semibold";

function Title({ table, round }: { table: TableView; round: Props["round"] }): ReactNode {
  const rounds = "rounds" in table.match && table.match.rounds ? ` of ${table.match.rounds}` : "";
  const hasRounds = round && !isSingleRound(table.match);
  const deadline = table.players[table.seat ?? -1]?.waiting?.deadline;
  const standings = describeStandings(table);
  return (
    <p className="min-w-0 grow px-1 leading-tight">
      <span className="block truncate font-display">
        <span className={hasRounds ? "max-sm:hidden" : ""}>
          {table.title}
          {hasRounds && " · "}
        </span>
        {hasRounds && `Round ${round.number}${rounds}`}
      </span>
      <span className="block truncate text-xs text-faded">
        {deadline && (
          <b className="text-stamp">
            <TimeLeft until={deadline} />
            {standings && " · "}
          </b>
        )}
        {standings}
      </span>
    </p>
  );
}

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
  const { Moves } = gameUi(table.game);
  const moves = <Suspense>{round && <Moves view={round.view} cast={castOf(table)} />}</Suspense>;
  const mail = mailStatus(table);
  const unread = useUnread(table, sheet === "talk");

  return (
    <div className="flex h-dvh min-h-130 flex-col short:min-h-0">
      <div className="h-1 shrink-0 airmail" />
      <header className="mx-auto flex h-10 w-full max-w-4xl shrink-0 items-center pl-2">
        <Link
          href="/games"
          prefetch={false}
          aria-label="My games"
          className="grid h-11 w-8 shrink-0 place-items-center"
        >
          <Stamp />
        </Link>
        <Title table={table} round={round} />
        {inboxUrl && (
          <a className={`${TOOL} max-sm:hidden`} href={inboxUrl} target="_blank" rel="noreferrer">
            Inbox
          </a>
        )}
        <button className={`${TOOL} lg:hidden`} onClick={() => onSheet("moves")}>
          Moves
        </button>
        {table.you ? (
          <button className={TOOL} onClick={() => onSheet("notes")}>
            Notes
            {table.you.note && (
              <span aria-hidden className="absolute top-2 right-0.5 size-1.5 rounded-full bg-lit" />
            )}
          </button>
        ) : (
          round && (
            <button className={TOOL} onClick={() => onSheet("seat")}>
              My seat?
            </button>
          )
        )}
        {table.you && round && (
          <button className={TOOL} onClick={() => onSheet("talk")}>
            Chat
            {unread.count > 0 && (
              <span className="absolute top-0.5 right-0 min-w-4 rounded-full bg-stamp text-[10px] leading-4 text-on-post">
                <span className="sr-only">, unread: </span>
                {unread.count}
              </span>
            )}
          </button>
        )}
        <button className={TOOL} onClick={() => onSheet("menu")}>
          Menu
        </button>
      </header>
      {warning && <p className={`${BANNER} bg-stamp text-on-post`}>{warning}</p>}
      {mail.alarm && (
        <button className={`${BANNER} bg-stamp text-on-post`} onClick={() => onSheet("menu")}>
          {mail.alarm} <u>More</u>
        </button>
      )}
      <RecoveryNotices {...props} />
      <div aria-live="polite" className="flex">
        {unread.latest && (
          <button className={`${BANNER} truncate bg-post text-on-post`} onClick={() => onSheet("talk")}>
            {describeRemark(table, unread.latest)}
          </button>
        )}
      </div>

      <div className="mx-auto flex min-h-0 w-full max-w-4xl grow justify-center gap-6">
        <main className="relative flex max-w-xl min-w-0 grow flex-col px-2 pb-2 short:max-w-none">
          {children}
        </main>
        <aside className="my-2 mr-2 hidden w-72 shrink-0 flex-col gap-2 rounded-xl bg-sheet p-4 shadow lg:flex">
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
          <Suspense>
            <Notes {...props} />
          </Suspense>
        </Sheet>
      )}
      {sheet === "seat" && table.seat === null && (
        <Sheet title="Get back into your seat" onClose={close}>
          <AskForSeat {...props} />
        </Sheet>
      )}
      {sheet === "talk" && (
        <Sheet title="Table talk" onClose={close}>
          <Talk {...props} />
        </Sheet>
      )}
      {sheet === "menu" && (
        <Sheet title={table.title} onClose={close}>
          <Menu {...props} inboxUrl={inboxUrl} onLeft={close} />
        </Sheet>
      )}
    </div>
  );
}
