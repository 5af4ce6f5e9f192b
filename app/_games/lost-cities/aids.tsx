import type { ReactNode } from "react";
import { CardRow } from "@/app/_cards/card-row";
import { ofSuit } from "@/engine/cards";
import { opponentOf } from "@/engine/lost-cities/board";
import { laysLeft, takenAndHeld, unseenCards } from "@/engine/lost-cities/counting";
import { presets } from "@/engine/lost-cities/presets";
import type { View } from "@/engine/lost-cities/round";
import { count, who } from "@/engine/words";
import type { ViewProps } from "../game-ui";

export function Aids({ view: { board, seat, hand }, cast }: ViewProps<View>): ReactNode {
  if (seat === null) return null;
  const watched = takenAndHeld(board, opponentOf(seat));
  const unseen = unseenCards(board, seat, hand);
  return (
    <>
      <p>
        You can lay <b>{count(laysLeft(board, seat), "more card")}</b>, if both of you draw only from the
        deck.
      </p>
      <section aria-label="Taken from the piles" className="space-y-1">
        <h3 className="caption">
          You watched <bdi>{who(cast, opponentOf(seat))}</bdi> take, and still hold
        </h3>
        {watched.length > 0 ? <CardRow cards={watched} size="w-9" /> : <p className="text-sm">Nothing.</p>}
      </section>
      <section aria-label="Not seen" className="space-y-1">
        <h3 className="caption">
          {count(unseen.length, "card")} that you have not seen, in the deck or the other hand
        </h3>
        {presets[board.preset].suits.map((suit) => (
          <CardRow key={suit} cards={ofSuit(unseen, suit)} size="w-7" />
        ))}
      </section>
    </>
  );
}
