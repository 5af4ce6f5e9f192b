import type { ReactNode } from "react";
import { SuitShape } from "@/app/_cards/card-face";
import { CardRow } from "@/app/_cards/card-row";
import { SUIT_NAMES, type Card } from "@/engine/cards";
import { at } from "@/engine/lists";
import { expeditionOf, opponentOf, totalsOf } from "@/engine/lost-cities/board";
import { EXPEDITION_COST, reckon } from "@/engine/lost-cities/expedition";
import { presets, type Preset } from "@/engine/lost-cities/presets";
import type { View } from "@/engine/lost-cities/round";
import { arithmetic } from "@/engine/lost-cities/words";
import { points, who } from "@/engine/words";
import type { ViewProps } from "../game-ui";

function Sum({ cards, preset }: { cards: Card[]; preset: Preset }): ReactNode {
  if (cards.length === 0) return <p className="text-faded">Not started: 0</p>;
  const reckoning = reckon(cards, preset);
  return (
    <>
      <CardRow cards={cards} size="w-6 sm:w-8" />
      <p className="mt-1">
        {arithmetic(reckoning)}{" "}
        <span className="whitespace-nowrap">
          = <b className={reckoning.score < 0 ? "text-stamp" : "text-good"}>{points(reckoning.score)}</b>
        </span>
      </p>
    </>
  );
}

export function ScoreSheet({ view: { board, seat }, cast }: ViewProps<View>): ReactNode {
  const preset = presets[board.preset];
  const seats = [seat ?? 0, opponentOf(seat ?? 0)];
  return (
    <table className="w-full table-fixed text-left text-sm">
      <caption className="caption-bottom pt-2 text-left text-xs text-faded">
        Each expedition scores its numbers less {EXPEDITION_COST}, times one more than its investments, plus{" "}
        {preset.bonus.points} if it has {preset.bonus.cards} cards or more.
      </caption>
      <thead>
        <tr>
          <td className="w-7" />
          {seats.map((seat) => (
            <th key={seat} scope="col" className="pb-1 font-display text-base">
              <bdi>{who(cast, seat)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {preset.suits.map((suit) => (
          <tr key={suit} className="border-t border-rule">
            <th scope="row">
              <SuitShape suit={suit} className="size-4 text-faded" />
              <span className="sr-only">{SUIT_NAMES[suit]}</span>
            </th>
            {seats.map((seat) => (
              <td key={seat} className="py-2 pr-1">
                <Sum cards={expeditionOf(board, seat, suit)} preset={preset} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr className="border-t-2 border-ink font-display text-2xl">
          <th scope="row">
            <span className="sr-only">Total</span>
          </th>
          {seats.map((seat) => (
            <td key={seat} className="pt-1">
              {points(at(totalsOf(board), seat))}
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
