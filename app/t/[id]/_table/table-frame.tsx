import { useState, type ReactNode } from "react";
import { gameUi } from "@/app/_games";
import { Logo } from "@/app/_ui/page";
import { Sheet } from "@/app/_ui/sheet";
import { castOf, describeStandings } from "@/lib/tables/results";
import { mailStatus } from "./mail-status";
import { Menu } from "./menu";
import type { TableProps } from "./table-props";

interface Props extends TableProps {
  inboxUrl: string | null;
  warning: string | null;
  children: ReactNode;
}

const TOOL = "min-h-11 shrink-0 px-2.5 text-sm font-semibold text-post";
const BANNER = "bg-stamp text-on-post w-full shrink-0 px-3 py-1 text-center text-xs font-semibold";

/** The header, the move list and the menu, around a round or its result. */
export function TableFrame({ inboxUrl, warning, children, ...props }: Props): ReactNode {
  const { table } = props;
  const [sheet, setSheet] = useState<"moves" | "menu" | null>(null);
  const close = (): void => setSheet(null);
  const { Moves } = gameUi(table.game);
  const round = table.round ?? table.lastRound;
  const moves = round && <Moves view={round.view} cast={castOf(table)} />;
  const mail = mailStatus(table);
  const standings = describeStandings(table);

  return (
    <div className="flex h-dvh min-h-130 flex-col">
      <div className="h-1 shrink-0 airmail" />
      <header className="mx-auto flex h-10 w-full max-w-4xl shrink-0 items-center pl-2">
        <Logo />
        <p className="line-clamp-2 grow px-2 text-center text-xs leading-tight text-faded sm:text-sm">
          <span className="max-sm:hidden">
            {table.title}
            {standings && " · "}
          </span>
          {standings}
        </p>
        <button className={`${TOOL} lg:hidden`} onClick={() => setSheet("moves")}>
          Moves
        </button>
        <button className={TOOL} onClick={() => setSheet("menu")}>
          Menu
        </button>
      </header>
      {warning && <p className={BANNER}>{warning}</p>}
      {mail.alarm && (
        <button className={BANNER} onClick={() => setSheet("menu")}>
          {mail.alarm} <u>More</u>
        </button>
      )}

      <div className="mx-auto flex min-h-0 w-full max-w-4xl grow justify-center gap-6">
        <main className="@container relative flex max-w-xl min-w-0 grow flex-col px-2 pb-2">{children}</main>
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
      {sheet === "menu" && (
        <Sheet title={table.title} onClose={close}>
          <Menu {...props} inboxUrl={inboxUrl} onLeft={close} />
        </Sheet>
      )}
    </div>
  );
}
