import { useState, type ReactNode } from "react";
import { draftOf, keepDraft } from "@/app/_ui/forms/drafts";
import { Select } from "@/app/_ui/forms/fields";
import { Problem } from "@/app/_ui/actions/problem";
import { whyNotMake } from "@/engine/house-rules/amend";
import { warning } from "@/engine/house-rules/lab";
import { READY_MADE, type HouseRule, type Kind } from "@/engine/house-rules/rule";
import { phrasesOf, type Slot } from "@/engine/house-rules/words";
import type { StartWorker } from "../work/jobs";
import { useJob } from "../work/use-job";
import { RuleExamples } from "./rule-examples";
import { RuleLab } from "./rule-lab";
import { SlotPicker } from "./slot-picker";

/** Each kind in a few words, and a rule of that kind to start from. */
const KINDS: Record<Kind, { words: string; first: HouseRule }> = {
  allow: {
    words: "Allow more cards",
    first: { kind: "allow", top: { suits: ["H"] }, card: { suits: ["S"] } },
  },
  forbid: { words: "Forbid some cards", first: { kind: "forbid", card: { ranks: ["A"] }, when: "higher" } },
  sets: { words: "Several cards at once", first: { kind: "sets" } },
  skip: { words: "Miss a turn", first: { kind: "skip", card: { ranks: ["8"] } } },
  reverse: { words: "Reverse the direction", first: { kind: "reverse", card: { ranks: ["Q"] } } },
  draw: { words: "Make the next player draw", first: { kind: "draw", card: { ranks: ["7"] }, count: 2 } },
  say: { words: "Say a phrase", first: { kind: "say", cardsLeft: 1, phrase: "Bartok" } },
  honor: { words: "Anything else, on your honor", first: { kind: "honor", text: "" } },
};

interface Props {
  /** The table's current house rules. */
  rules: readonly HouseRule[];
  kinds: readonly Kind[];
  players: number;
  startWorker: StartWorker;
  /** The key under which the unfinished rule is kept, so that closing the sheet loses nothing. */
  draft: string;
  isBusy?: boolean;
  problem?: string | null;
  onMake(rule: HouseRule): void;
}

function trimmed(rule: HouseRule): HouseRule {
  if (rule.kind === "say") return { ...rule, phrase: rule.phrase.trim() };
  return rule.kind === "honor" ? { ...rule, text: rule.text.trim() } : rule;
}

/** Builds a rule as a sentence whose parts are picked, and judges it as the table would. */
export function Composer({
  rules,
  kinds,
  players,
  startWorker,
  draft,
  isBusy,
  problem,
  onMake,
}: Props): ReactNode {
  const [rule, showRule] = useState(() => {
    const kept: HouseRule | null = JSON.parse(draftOf(draft) ?? "null");
    return kept && kinds.includes(kept.kind) ? kept : KINDS.allow.first;
  });
  const [slot, setSlot] = useState<Slot | null>(rule.kind === "honor" ? "words" : null);
  const whyNot = whyNotMake(rules, trimmed(rule), players);
  // The rule lab cannot measure these two kinds: its players never forget a phrase, and ignore honor rules.
  const isTriable = !whyNot && rule.kind !== "honor" && rule.kind !== "say";
  const trials = useJob(startWorker, "trial", isTriable ? { rules, rule, players } : null);
  const wreck = trials.result && warning(trials.result.before, trials.result.after, players);

  function setRule(next: HouseRule): void {
    keepDraft(draft, JSON.stringify(next));
    showRule(next);
  }
  function startFrom(next: HouseRule): void {
    setRule(next);
    setSlot(next.kind === "honor" ? "words" : null);
  }

  return (
    <div className="space-y-3">
      <div role="group" aria-label="Ready-made rules" className="grid grid-cols-3 gap-1">
        {READY_MADE.map(({ name, rule: ready }) => (
          <button
            key={name}
            className="chip px-1 text-xs leading-tight"
            aria-pressed={rule === ready}
            onClick={() => startFrom(ready)}
          >
            {name}
          </button>
        ))}
      </div>
      <Select
        label="Or make your own"
        value={rule.kind}
        choices={kinds.map((kind) => [kind, KINDS[kind].words])}
        onChange={({ target }) => startFrom(KINDS[kinds[target.selectedIndex] ?? "allow"].first)}
      />
      <p role="group" aria-label="Your rule" className="font-display text-lg leading-[3rem]">
        {phrasesOf(rule).map((phrase, index) =>
          phrase.slot ? (
            <button
              key={index}
              aria-expanded={phrase.slot === slot}
              className="min-h-11 min-w-11 rounded-lg border-b-2 border-post bg-post/10 px-2 text-left leading-tight text-post aria-expanded:bg-post aria-expanded:text-on-post"
              onClick={() => setSlot(phrase.slot === slot ? null : (phrase.slot ?? null))}
            >
              {phrase.words}
            </button>
          ) : (
            phrase.words
          ),
        )}
      </p>
      {slot ? (
        <SlotPicker rule={rule} slot={slot} onChange={setRule} />
      ) : (
        rule.kind !== "sets" && <p className="caption">Tap a blue part to change it.</p>
      )}
      {!whyNot && <RuleExamples rules={rules} rule={rule} />}
      {isTriable && <RuleLab trials={trials} />}
      <div className="sticky bottom-0 space-y-2 bg-sheet py-2">
        <div aria-live="polite">
          {wreck && (
            <p className="note border-lit py-1.5 font-semibold">This rule may wreck the game. {wreck}</p>
          )}
        </div>
        <Problem>{whyNot?.error ?? problem}</Problem>
        <button
          className="button w-full"
          disabled={whyNot !== null}
          aria-disabled={isBusy}
          onClick={() => onMake(trimmed(rule))}
        >
          Make this rule
        </button>
      </div>
    </div>
  );
}
