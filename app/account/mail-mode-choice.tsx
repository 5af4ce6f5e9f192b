"use client";

import { useState, type ReactNode } from "react";
import type { MailMode } from "@/lib/model/people/person";
import { runAtSite } from "../_ui/actions/commands";
import { Problem } from "../_ui/actions/problem";
import { useAction } from "../_ui/actions/use-action";
import { Choice } from "../_ui/forms/fields";

const MODES: [MailMode, string, string][] = [
  ["each", "A mail each turn", "From every table where you have given an address."],
  ["digest", "A daily digest", "One mail a day, at about 07:00 UTC, if there is news."],
  ["none", "No mail", "You look at My games when you like."],
];

export function MailModeChoice({ mode: saved }: { mode: MailMode }): ReactNode {
  const { run, isBusy, failure } = useAction();
  const [chosen, setChosen] = useState<MailMode | null>(null);
  const choose = (mode: MailMode): void => {
    if (isBusy) return;
    setChosen(mode);
    void run(() => runAtSite("chooseMailMode", mode)).then((answer) => answer?.ok || setChosen(null));
  };
  return (
    <div role="radiogroup" aria-label="Mail" className="space-y-2">
      {MODES.map(([mode, label, summary]) => (
        <Choice
          key={mode}
          name="mode"
          // A choice that the browser restored on going back would be saved as if it were new.
          autoComplete="off"
          label={label}
          summary={summary}
          checked={mode === (chosen ?? saved)}
          onChange={() => choose(mode)}
        />
      ))}
      <p role="status" className="min-h-5 text-sm font-semibold text-good">
        {chosen && !isBusy && "Saved."}
      </p>
      <Problem>{failure?.message}</Problem>
    </div>
  );
}
