import { useState, type ReactNode } from "react";
import { keepDraft } from "@/app/_ui/forms/drafts";
import { MoreOptions, Select } from "@/app/_ui/forms/fields";
import type { Fields } from "@/app/_ui/forms/form";
import type { HouseRule, Kind } from "@/engine/house-rules/rule";
import { describeRule } from "@/engine/house-rules/words";
import { range } from "@/engine/lists";
import type { StartWorker } from "../work/jobs";
import { ComposerSheet } from "./composer-sheet";
import { RULES_FIELD } from "./rules-field";

const DRAFT = "rule:new-table";
const MATCHES = [
  ["open", "Open-ended"],
  [1, "One round"],
  ...[2, 3, 5, 10].map((wins) => [wins, `First to ${wins} wins`] as const),
] as const;

interface Props {
  last: Fields;
  maxPlayers: number;
  kinds: readonly Kind[];
  /** Whether one of the game's own options under "More options" is not at its default. */
  isChanged?: boolean;
  startWorker: StartWorker;
  /** The fields to fold away under "More options". */
  children(players: number): ReactNode;
}

/** The part of the home form that games with house rules share. */
export function TableWithRules({
  last,
  maxPlayers,
  kinds,
  isChanged,
  startWorker,
  children,
}: Props): ReactNode {
  const [players, setPlayers] = useState(Math.min(Number(last.players) || 2, maxPlayers));
  const [rules, setRules] = useState<HouseRule[]>(() => JSON.parse(last[RULES_FIELD] ?? "[]"));
  const [isComposing, setComposing] = useState(false);
  return (
    <div>
      <div className="grid grid-cols-2 gap-3 cramped:grid-cols-1">
        <Select
          label="Players"
          name="players"
          choices={range(maxPlayers - 1).map((index) => [index + 2, String(index + 2)])}
          defaultValue={players}
          onChange={({ target }) => setPlayers(Number(target.value))}
        />
        <Select label="Match" name="wins" choices={MATCHES} defaultValue={last.wins} />
      </div>

      <input type="hidden" name={RULES_FIELD} value={JSON.stringify(rules)} />
      <ol aria-label="House rules" className="mt-2 divide-y divide-rule text-sm">
        {rules.map((rule, index) => (
          <li key={index} className="flex items-center justify-between">
            {kinds.includes(rule.kind) ? (
              describeRule(rule)
            ) : (
              <span className="text-faded">
                <s>{describeRule(rule)}</s> <b>Left out: this game has no such rules.</b>
              </span>
            )}
            <button
              type="button"
              aria-label={`Remove rule ${index + 1}`}
              className="size-11 shrink-0 text-xl"
              onClick={() => setRules(rules.toSpliced(index, 1))}
            >
              ×
            </button>
          </li>
        ))}
      </ol>
      <button
        type="button"
        className="min-h-11 text-sm font-semibold text-post"
        onClick={() => setComposing(true)}
      >
        + Start with a house rule
      </button>
      {isComposing && (
        <ComposerSheet
          rules={rules.filter(({ kind }) => kinds.includes(kind))}
          draft={DRAFT}
          kinds={kinds}
          players={players}
          startWorker={startWorker}
          onMake={(rule) => {
            keepDraft(DRAFT, null);
            setRules([...rules, rule]);
            setComposing(false);
          }}
          onClose={() => setComposing(false)}
        />
      )}
      <MoreOptions last={last} isChanged={isChanged}>
        {children(players)}
      </MoreOptions>
    </div>
  );
}
