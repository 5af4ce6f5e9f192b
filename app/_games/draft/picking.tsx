import type { ReactNode } from "react";
import { CardFace } from "@/app/_cards/card-face";
import { Hand } from "@/app/_cards/hand";
import { cardName, type Card } from "@/engine/cards";
import { PICKS } from "@/engine/draft/state";
import type { View } from "@/engine/draft/view";
import { describePassing, describeStarter } from "@/engine/draft/words";
import { at } from "@/engine/lists";
import { allow } from "@/engine/ruling";
import { BoardLayout } from "../board-layout";
import type { BoardProps } from "../game-ui";
import { RulesBar } from "../house-rules/rules-bar";
import { Seats } from "../house-rules/seats";
import { Prompt } from "../prompt";
import { usePlan } from "../use-plan";
import { Deduced, LookBack } from "./aids";

interface PackProps {
  cards: Card[];
  chosen: Card | null;
  onTap: ((card: Card) => void) | null;
}

/** As large as fits: in two rows of up to four or, where the room is low, in one. */
function Pack({ cards, chosen, onTap }: PackProps): ReactNode {
  return (
    <div role="group" aria-label="Your pack" className="[container-type:size] min-h-16 grow">
      <div className="mx-auto flex h-full w-[calc(4*var(--card)+24px)] flex-wrap content-center justify-center gap-1.5 [--card:min(22cqw,33cqh)] [@container(height<130px)]:w-full [@container(height<130px)]:gap-0.5 [@container(height<130px)]:[--card:min(13.5cqw,68cqh)]">
        {cards.map((card) => (
          <button
            key={card}
            aria-label={cardName(card)}
            aria-pressed={card === chosen}
            disabled={!onTap}
            className="w-(--card) rounded-lg disabled:cursor-default disabled:brightness-85 aria-pressed:ring-4 aria-pressed:ring-lit"
            onClick={() => onTap?.(card)}
          >
            <CardFace card={card} />
          </button>
        ))}
      </div>
    </div>
  );
}

export function Picking({ table, view, cast, sender, waiting }: BoardProps<View>): ReactNode {
  const { plan, propose, undo } = usePlan<Card | null>(table, sender, null);
  const isMyTurn = table.legalMoves.length > 0;
  const prompt = (
    <Prompt
      sender={sender}
      words={plan ? `Keep the ${cardName(plan)}, and pass the rest?` : "Tap the card that you want to keep."}
      moves={plan && [`pick ${plan}`]}
      onUndo={plan && undo}
    />
  );
  return (
    <BoardLayout
      prompt={isMyTurn ? prompt : waiting}
      hand={
        view.seat !== null && (
          <Hand
            label="Your picks"
            cards={plan ? [...view.hand, plan] : view.hand}
            chosen={plan ? [plan] : []}
            slots={PICKS}
            onTap={null}
          />
        )
      }
    >
      <Seats
        table={table}
        cast={cast}
        statusOf={(seat) => (view.picked.includes(seat) ? "✓ picked" : "picking…")}
      />
      <RulesBar table={table} book={view.options} cast={cast} />
      <div className="mt-1.5 flex shrink-0 items-center gap-2.5 text-[13px] leading-tight sm:text-base">
        <div className="w-11 shrink-0 sm:w-16">
          <CardFace card={at(view.pile, 0)} />
        </div>
        <p>
          <b>This card starts the pile. {describeStarter(view, cast)}</b>
          <span className="block text-faded">
            {describePassing(view, cast)} {table.stakes}
          </span>
        </p>
      </div>
      <Deduced view={view} cast={cast} />
      <div className="flex min-h-9 shrink-0 items-center justify-between">
        <h2 aria-live="polite" className="text-base">
          Pick {view.pick} of {PICKS}
          {view.seat !== null && !isMyTurn && <span className="caption font-sans"> · you pass these on</span>}
        </h2>
        <LookBack view={view} />
      </div>
      <Pack
        cards={view.pack}
        chosen={plan}
        onTap={isMyTurn && !sender.isSending ? (card) => propose(allow(card === plan ? null : card)) : null}
      />
    </BoardLayout>
  );
}
