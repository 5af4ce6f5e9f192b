import type { ReactNode } from "react";
import { Icon } from "../icons/icon";
import type { IconName } from "../icons/icons";

/** How play by post works, in three steps. */
export function ByPost({ first, mailIsOn }: { first: string; mailIsOn: boolean }): ReactNode {
  const steps: [IconName, string][] = [
    ["seat", first],
    ["cards", "Take your turn now or next week. Only you see your cards."],
    [
      "mail",
      mailIsOn ? "When it is your turn again, a mail brings you back." : "Come back by the same link.",
    ],
  ];
  return (
    <ol aria-label="How it works" className="space-y-1.5 lg:space-y-3">
      {steps.map(([icon, words]) => (
        <li key={icon} className="flex items-center gap-2.5 text-sm leading-tight lg:text-base">
          <span className="grid size-8 shrink-0 place-items-center rounded-full border border-dashed border-stamp text-stamp">
            <Icon name={icon} />
          </span>
          {words}
        </li>
      ))}
    </ol>
  );
}
