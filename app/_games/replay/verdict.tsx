import type { ReactNode } from "react";
import type { Review } from "@/engine/review";
import { capitalize } from "@/engine/words";
import type { Progress } from "../work/use-job";
import { describeCost, describeMove } from "./review-words";

interface Props {
  progress: Progress<Review>;
  move: number;
  goTo(move: number): void;
}

function Judgement({
  review: { decisions },
  move,
  goTo,
}: { review: Review } & Pick<Props, "move" | "goTo">): ReactNode {
  const decision = decisions.find(({ at }) => at === move);
  const slips = decisions.filter(({ better }) => better);
  const next = slips.find(({ at }) => at > move) ?? slips.find(({ at }) => at < move);
  return (
    <>
      <p className="line-clamp-3 grow">
        {!decision && "The next move was not yours, or left no choice. Step on, or see the summary."}
        {decision && `You chose to ${describeMove(decision.played)}. `}
        {decision?.better && (
          <b className="text-stamp">
            Better, as shown: {describeMove(decision.better.best)}.{" "}
            {capitalize(describeCost(decision.better))}.
          </b>
        )}
        {decision && !decision.better && <b className="text-good">About equal to the best.</b>}
      </p>
      {next && (
        <button className="button-quiet px-2" onClick={() => goTo(next.at)}>
          Next slip
        </button>
      )}
    </>
  );
}

/** The strip above a replay's board: the review's progress, then its word on this move. */
export function Verdict({ progress, move, goTo }: Props): ReactNode {
  function content(): ReactNode {
    if (progress.result) return <Judgement review={progress.result} move={move} goTo={goTo} />;
    if (progress.hasFailed) return <p>The review could not run. Reload, or try another browser.</p>;
    return (
      <label aria-busy className="grow">
        Going through each move, with only what its player could know…
        <progress value={progress.done} className="block w-full accent-post" />
      </label>
    );
  }
  return (
    <div
      role="group"
      aria-label="The review of this move"
      aria-live="polite"
      id="verdict"
      data-landing
      className="prompt mb-1 flex h-[3.5rem] shrink-0 items-center gap-1.5 rounded-xl bg-sheet px-2 text-xs leading-tight shadow-sm sm:text-sm"
    >
      {content()}
    </div>
  );
}
