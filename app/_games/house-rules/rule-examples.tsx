import type { ReactNode } from "react";
import { CardRow } from "@/app/_cards/card-row";
import { exampleCards, examplePairs, type Pair } from "@/engine/house-rules/examples";
import { isFollowRule, type HouseRule } from "@/engine/house-rules/rule";

function Example({
  pair: { top, card },
  isAllowed,
  words,
}: {
  pair: Pair;
  isAllowed: boolean;
  words: string;
}): ReactNode {
  return (
    <figure className="text-center">
      <div className="flex items-center justify-center gap-0.5 text-xs">
        <CardRow cards={[card]} size="w-9" /> on <CardRow cards={[top]} size="w-9" />
      </div>
      <figcaption className={`mt-1 text-xs font-semibold ${isAllowed ? "text-good" : "text-stamp"}`}>
        {isAllowed ? "✓" : "✗"} {words}
      </figcaption>
    </figure>
  );
}

/** Cards that show what the rule would do, given the rules that there are. */
export function RuleExamples({ rules, rule }: { rules: readonly HouseRule[]; rule: HouseRule }): ReactNode {
  if (rule.kind === "honor")
    return <p className="text-sm text-faded">The players keep this rule themselves.</p>;

  if (isFollowRule(rule)) {
    const isAllowing = rule.kind === "allow";
    const { changed, unchanged } = examplePairs(rules, rule);
    return (
      <div role="group" aria-label="Examples" className="grid grid-cols-3 gap-2">
        {changed.map((pair, index) => (
          <Example
            key={index}
            pair={pair}
            isAllowed={isAllowing}
            words={isAllowing ? "now allowed" : "now stopped"}
          />
        ))}
        {unchanged.map((pair, index) => (
          <Example
            key={index}
            pair={pair}
            isAllowed={!isAllowing}
            words={isAllowing ? "still not" : "still allowed"}
          />
        ))}
      </div>
    );
  }
  return (
    <figure role="group" aria-label="Examples" className="flex items-center gap-3">
      <CardRow cards={rule.kind === "sets" ? ["6H", "6S", "6C"] : exampleCards(rule.card)} size="w-9" />
      <figcaption className="caption">
        {rule.kind === "sets" ? "could go in one turn" : "would set it off"}
      </figcaption>
    </figure>
  );
}
