import type { ReactNode } from "react";
import type { Rulebook } from "@/engine/house-rules/rule";
import { describeMaker, describeRule } from "@/engine/house-rules/words";
import type { Cast } from "@/engine/words";

export function RuleList({
  book: { rules, makers, amendment },
  cast,
}: {
  book: Rulebook;
  cast: Cast;
}): ReactNode {
  if (rules.length === 0) return <p className="text-sm text-faded">This table has no house rules yet.</p>;
  return (
    <ol aria-label="House rules" className="list-decimal space-y-2 pl-7 marker:text-faded">
      {rules.map((rule, index) => {
        const isNew = amendment?.did === "made" && index === rules.length - 1;
        return (
          <li key={index} className={isNew ? "rounded-lg bg-lit/15 px-2 py-1 font-semibold" : ""}>
            {describeRule(rule)}
            <span className="block text-xs font-normal text-faded">
              {isNew && "New. "}
              {describeMaker(makers?.[index], cast)}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
