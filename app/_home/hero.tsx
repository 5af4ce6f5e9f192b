import type { ReactNode } from "react";
import type { Card } from "@/engine/cards";
import { CardFace } from "../_cards/card-face";

const FAN: Card[] = ["3Y", "6B", "8W", "10G", "10R"];

const STEPS = [
  "Open a table, and send its link to a friend.",
  "Take your turn whenever it suits you.",
  "When they have moved, a mail brings you back.",
];

export function Hero(): ReactNode {
  return (
    <section className="space-y-2 lg:space-y-6 lg:pt-10">
      <div aria-hidden className="flex justify-center pb-4 lg:pb-10">
        {FAN.map((card, index) => (
          <div
            key={card}
            className="-mx-2 w-14 origin-bottom lg:-mx-3 lg:w-28"
            style={{ transform: `rotate(${(index - 2) * 9}deg) translateY(${(index - 2) ** 2 * 2.5}%)` }}
          >
            <CardFace card={card} />
          </div>
        ))}
      </div>
      <h1 className="text-center text-3xl lg:text-5xl">Card games by post</h1>
      <p className="text-center text-balance text-faded lg:text-lg">
        Send a friend a link, and take your turn whenever the mail comes. No account, no hurry.
      </p>
      <ol className="mx-auto hidden w-fit space-y-3 lg:block">
        {STEPS.map((step, index) => (
          <li key={step} className="flex items-center gap-3">
            <span className="grid size-8 place-items-center rounded-full border-2 border-stamp font-display text-stamp">
              {index + 1}
            </span>
            {step}
          </li>
        ))}
      </ol>
    </section>
  );
}
