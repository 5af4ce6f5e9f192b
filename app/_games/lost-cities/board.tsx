import type { ReactNode } from "react";
import { Hand } from "@/app/_cards/hand";
import type { View } from "@/engine/lost-cities/round";
import { moveOf } from "@/engine/lost-cities/steps";
import { describeTurn, newsFor } from "@/engine/lost-cities/words";
import { BoardLayout } from "../board-layout";
import type { BoardProps } from "../game-ui";
import { planOf } from "../planning";
import { Prompt } from "../prompt";
import { cautionAgainst, describePlan, isLit, isReady, NO_PLAN, pickUp, planFor, preview, tap } from "./plan";
import { Tableau } from "./tableau";

export function Board({ table, view, cast, sender, waiting, advice }: BoardProps<View>): ReactNode {
  const { plan, propose, undo } = planOf(sender, NO_PLAN, advice && planFor(view, advice));
  const isMyTurn = table.legalMoves.length > 0;
  const mayTap = isMyTurn && !sender.isSending;
  const { board, hand } = preview(view, plan.steps);
  const news = newsFor(view.board, view.seat);
  const taken = plan.steps.flatMap((step) => (step.kind === "take" ? [step.card] : []));
  const [fresh = view.drawn] = taken;

  const prompt = (
    <Prompt
      sender={sender}
      words={describePlan(view, plan)}
      caution={cautionAgainst(view, plan)}
      moves={isReady(view, plan) ? plan.steps.map(moveOf) : null}
      onUndo={plan.steps.length > 0 || plan.held ? undo : null}
    />
  );

  return (
    <BoardLayout
      prompt={isMyTurn ? prompt : waiting}
      hand={
        view.seat !== null && (
          <Hand
            label="Your hand"
            cards={plan.steps.at(-1)?.kind === "draw" ? [...hand, null] : hand}
            chosen={plan.held ? [plan.held] : advice ? taken : []}
            isDealt={view.board.steps.length < 2}
            fresh={fresh ? [fresh] : []}
            onTap={mayTap ? (card) => propose(pickUp(view, plan, card)) : null}
          />
        )
      }
    >
      <p
        role="status"
        className="flex h-[2.25rem] shrink-0 items-center justify-center text-center text-fine leading-tight sm:text-base short:absolute short:top-0 short:right-0 short:h-16 short:w-[48%] short:text-sm cramped:h-auto"
      >
        {news && (
          <span className="line-clamp-2 font-semibold text-post cramped:line-clamp-none">
            {describeTurn(news, cast)}
          </span>
        )}
      </p>
      <Tableau
        // The deck's count drops only when the draw is confirmed.
        board={sender.isSending ? board : { ...board, deckSize: view.board.deckSize }}
        cast={cast}
        plan={sender.isSending ? NO_PLAN : plan}
        news={news?.steps ?? []}
        tappable={(target) => ({
          isLit: mayTap && isLit(view, plan, target),
          onTap: mayTap ? () => propose(tap(view, plan, target)) : null,
        })}
      />
    </BoardLayout>
  );
}
