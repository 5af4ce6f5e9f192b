import type { ReactNode } from "react";
import { HiddenHand } from "@/app/_cards/hidden-hand";
import { ofSuit, type Suit } from "@/engine/cards";
import type { Seat } from "@/engine/game";
import { at } from "@/engine/lists";
import {
  expeditionOf,
  opponentOf,
  totalsOf,
  turnsOf,
  type Board,
  type Step,
} from "@/engine/lost-cities/board";
import { scoreExpedition } from "@/engine/lost-cities/expedition";
import { presets } from "@/engine/lost-cities/presets";
import { points, who, type Cast } from "@/engine/words";
import { Deck, Expedition, Pile, type Mark, type Tappable } from "./places";
import type { Plan, Target } from "./plan";

interface Props {
  board: Board;
  cast: Cast;
  plan: Plan;
  /** The opponent's steps since this seat's last turn. */
  news: readonly Step[];
  tappable(target: Target): Tappable;
}

const INERT: Tappable = { isLit: false, onTap: null };

function tone(score: number): string {
  return score < 0 ? "text-stamp" : "text-good";
}

/** A column for each suit, with the piles between the two players' expeditions, and the deck beside them. */
export function Tableau({ board, cast, plan, news, tappable }: Props): ReactNode {
  const preset = presets[board.preset];
  const near = cast.viewer ?? 0;
  const far = opponentOf(near);
  const scoreOf = (seat: Seat, suit: Suit): number =>
    scoreExpedition(expeditionOf(board, seat, suit), preset);

  const turns = turnsOf(board);
  const drawsOf = (seat: Seat): number =>
    turns.filter((turn) => turn.seat === seat && turn.steps.some(({ kind }) => kind === "draw")).length;

  function markOf(kind: "play" | "discard", suit: Suit, seat: Seat | null): Mark {
    const top = ofSuit(seat === null ? board.discards : at(board.played, seat), suit).at(-1);
    const laysTop = (step: Step): boolean => step.kind === kind && step.card === top;
    if (seat !== far && plan.steps.some(laysTop)) return "planned";
    return (seat === null || seat !== cast.viewer) && news.some(laysTop) ? "news" : null;
  }

  const side = (seat: Seat): ReactNode => (
    <>
      {preset.suits.map((suit) => (
        <Expedition
          key={suit}
          seat={seat}
          owner={seat === cast.viewer ? "Your" : `${who(cast, seat)}’s`}
          suit={suit}
          cards={expeditionOf(board, seat, suit)}
          score={scoreOf(seat, suit)}
          mark={markOf("play", suit, seat)}
          {...(seat === cast.viewer ? tappable({ kind: "expedition", suit }) : INERT)}
        />
      ))}
      <p className={`flex min-w-0 flex-col items-center text-center ${seat === far ? "justify-end" : ""}`}>
        {seat !== cast.viewer && (
          <span data-spot={`seat-${seat}`} className="mb-1">
            <HiddenHand cards={preset.handSize} draws={`draw-${seat}-${drawsOf(seat)}`} />
          </span>
        )}
        <bdi className="-mx-1 line-clamp-2 text-[11px] leading-tight font-semibold text-faded sm:text-sm">
          {who(cast, seat)}
        </bdi>
        <span className="font-display text-xl whitespace-nowrap sm:text-3xl cramped:text-xs">
          {points(at(totalsOf(board), seat))}
        </span>
      </p>
    </>
  );

  const scores = (seat: Seat): ReactNode => (
    <div
      aria-hidden
      className="col-span-full grid grid-cols-subgrid text-center text-xs leading-normal font-bold sm:text-sm sm:leading-[1.5rem]"
    >
      {preset.suits.map((suit) => (
        <span key={suit} className={`h-lh ${tone(scoreOf(seat, suit))}`}>
          {expeditionOf(board, seat, suit).length > 0 && points(scoreOf(seat, suit))}
        </span>
      ))}
    </div>
  );

  return (
    <div
      className="grid min-h-0 grow grid-rows-[minmax(0,1fr)_auto_minmax(0,1fr)] justify-center gap-x-1.5 gap-y-1 sm:gap-x-5"
      style={{ gridTemplateColumns: `repeat(${preset.suits.length + 1}, minmax(0, max(8.5dvh, 44px)))` }}
    >
      {side(far)}
      <div className="cloth col-span-full -mx-2 grid grid-cols-subgrid rounded-none px-2 outline-0 sm:-mx-4 sm:rounded-xl sm:px-4">
        {scores(far)}
        {preset.suits.map((suit) => (
          <Pile
            key={suit}
            suit={suit}
            cards={ofSuit(board.discards, suit)}
            mark={markOf("discard", suit, null)}
            mover={cast.viewer === null ? (turns.at(-1)?.seat ?? far) : far}
            verb={plan.held ? "Discard" : "Take"}
            {...tappable({ kind: "pile", suit })}
          />
        ))}
        <Deck
          size={board.deckSize}
          isPlanned={plan.steps.at(-1)?.kind === "draw"}
          {...tappable({ kind: "deck" })}
        />
        {scores(near)}
      </div>
      {side(near)}
    </div>
  );
}
