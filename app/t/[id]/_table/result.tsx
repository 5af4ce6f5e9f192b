import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Problem } from "@/app/_ui/problem";
import { useAction } from "@/app/_ui/use-action";
import { range } from "@/engine/lists";
import { paths } from "@/lib/links";
import { describeEnding, describeRoundResult, describeStandings } from "@/lib/tables/results";
import { rematchAction } from "../actions";
import { EarlierRounds, EndMatchButton } from "./menu";
import { RoundReport } from "./round-report";
import type { TableProps } from "./table-props";
import { Reaching } from "./waiting";

function Rematch({ table, place }: TableProps): ReactNode {
  const router = useRouter();
  const { run, isBusy, failure } = useAction();
  if (table.seat === null) {
    return (
      <Link
        className="button w-full"
        href={table.rematch ? paths.table(table.rematch) : "/"}
        prefetch={false}
      >
        {table.rematch ? "Watch the rematch" : "Start a table of your own"}
      </Link>
    );
  }

  async function goToRematch(): Promise<void> {
    const answer = await run(() => rematchAction(place));
    if (answer?.ok) router.push(paths.table(answer.value));
  }
  return (
    <>
      <button className="button w-full" disabled={isBusy} onClick={() => void goToRematch()}>
        {table.rematch ? "Go to the rematch" : "Play a rematch"}
      </button>
      <Problem>{failure?.message}</Problem>
    </>
  );
}

/** The end of a round, or of the match. */
export function Result({ onNextRound, ...props }: TableProps & { onNextRound(): void }): ReactNode {
  const { table } = props;
  const { lastRound, round, seat } = table;
  const ending = describeEnding(table);
  const roundResult = lastRound && describeRoundResult(table, lastRound);
  const standings = describeStandings(table);

  return (
    <div className="-mx-2 min-h-0 space-y-3 overflow-y-auto px-2 py-2">
      <section className="postcard space-y-3">
        <h1>{ending ?? roundResult}</h1>
        {standings && (
          <p className="font-semibold">
            Match {table.wonOn}: {standings}
          </p>
        )}
        {ending && (standings || !lastRound?.result) && <p className="text-sm text-faded">{roundResult}</p>}
        {ending && <Rematch {...props} />}
        {round && (
          <button className="button w-full" onClick={onNextRound}>
            On to round {round.number}
            {table.legalMoves.length > 0 && ": your turn"}
          </button>
        )}
        <EndMatchButton {...props} />
        {lastRound && <RoundReport table={table} round={lastRound} />}
        {standings && <EarlierRounds table={table} />}
      </section>
      {seat !== null && (
        <Reaching
          table={table}
          seats={range(table.seats).filter((other) => other !== seat)}
          lead="The result:"
          message={`${ending ? "Our game" : "A round"} of ${table.title} is over. See how it ended:`}
        />
      )}
    </div>
  );
}
