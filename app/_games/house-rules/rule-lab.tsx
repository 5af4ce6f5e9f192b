import type { ReactNode } from "react";
import type { Trial } from "@/engine/house-rules/lab";
import type { Jobs } from "../work/jobs";
import type { Progress } from "../work/use-job";

const share = (part: number): string => `${Math.round(part * 100)}%`;

const MEASURES: [string, (trial: Trial) => string][] = [
  ["The starter wins", ({ starterWins }) => share(starterWins)],
  ["Turns in a round", ({ turns }) => turns.toFixed(1)],
  ["Rounds that end at once", ({ endsAtOnce }) => share(endsAtOnce)],
];

/** What the computer found by playing many rounds without the rule, and with it. */
export function RuleLab({
  trials: { result, hasFailed },
}: {
  trials: Progress<Jobs["trial"]["result"]>;
}): ReactNode {
  const caption = result
    ? `The rule lab played ${result.after.rounds.toLocaleString("en")} rounds each way.`
    : hasFailed
      ? "The rule lab could not run. You can still make the rule."
      : "The rule lab is playing it out…";
  return (
    <table aria-busy={!result && !hasFailed} className="w-full text-sm">
      <caption className="caption pb-1 text-left">{caption}</caption>
      <thead>
        <tr className="text-right text-xs text-faded">
          <td />
          <th scope="col" className="w-14">
            Before
          </th>
          <th scope="col" className="w-14">
            After
          </th>
        </tr>
      </thead>
      <tbody>
        {MEASURES.map(([name, measure]) => (
          <tr key={name} className="border-t border-rule text-right tabular-nums">
            <th scope="row" className="py-1 text-left font-normal">
              {name}
            </th>
            <td>{result ? measure(result.before) : "…"}</td>
            <td className="font-semibold">{result ? measure(result.after) : "…"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
