"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { at } from "@/engine/lists";
import { listed } from "@/engine/words";
import type { Offer } from "@/lib/commands/people/offers";
import { ActionButton } from "../_ui/actions/action-button";
import type { Answer } from "../_ui/actions/answer";
import { CarefulButton } from "../_ui/actions/careful-button";
import { runAtTable } from "../_ui/actions/commands";
import { describeSpan } from "../_ui/time/spans";

function OfferRow({
  offer: { id, seat, title, names, createdAt },
  now,
}: {
  offer: Offer;
  now: number;
}): ReactNode {
  const router = useRouter();
  const answer = (isMine: boolean): Promise<Answer<void>> =>
    runAtTable({ id, seat: null }, "answerOffer", { seat, isMine });
  const others = listed(names.filter((_, other) => other !== seat));
  return (
    <li className="space-y-2 rounded-lg bg-sheet p-3 shadow-sm">
      <p>
        <span className="block truncate font-display text-lg">
          {title}{" "}
          {others && (
            <>
              with <bdi>{others}</bdi>
            </>
          )}
        </span>
        <span className="text-sm">
          As <bdi>{at(names, seat)}</bdi>, opened {describeSpan(now - createdAt)} ago.
        </span>
      </p>
      <div className="flex flex-wrap gap-2">
        <ActionButton className="button grow" act={() => answer(true)} onDone={() => router.refresh()}>
          That is me
        </ActionButton>
        <CarefulButton
          label="Not mine"
          warning="Your address is taken off that seat, and the table mails you no more."
          act={() => answer(false)}
          onDone={() => router.refresh()}
        />
      </div>
    </li>
  );
}

/** Anyone can type an address, so these tables become hers only when she says so. */
export function Offers({ offers, now }: { offers: Offer[]; now: number }): ReactNode {
  return (
    offers.length > 0 && (
      <section className="my-4 space-y-2">
        <h2>Are these yours?</h2>
        <p className="text-sm">Someone gave your address at these tables, in another browser.</p>
        <ul aria-label="Tables with your address" className="space-y-2">
          {offers.map((offer) => (
            <OfferRow key={`${offer.id} ${offer.seat}`} offer={offer} now={now} />
          ))}
        </ul>
      </section>
    )
  );
}
