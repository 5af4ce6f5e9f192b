"use client";

import { use, useId, type ComponentProps, type ReactNode } from "react";
import { FormFailure, type Fields } from "./form";
import { Problem } from "../actions/problem";

interface FieldProps extends ComponentProps<"input"> {
  label: string;
  name: string;
  optional?: boolean;
  hint?: string;
}

export function Field({ label, optional, hint, ...input }: FieldProps): ReactNode {
  const id = useId();
  const failure = use(FormFailure);
  const problem = failure?.field === input.name ? failure.message : null;
  return (
    <div className="space-y-1">
      <label htmlFor={id} className="block text-sm font-semibold">
        {label} {optional && <span className="font-normal text-faded">(optional)</span>}
      </label>
      <input
        id={id}
        className="input"
        dir="auto"
        autoCapitalize={input.inputMode === "email" ? "none" : undefined}
        spellCheck={false}
        aria-invalid={problem !== null}
        aria-describedby={(problem ?? hint) ? `${id}-note` : undefined}
        {...input}
      />
      <Problem id={`${id}-note`}>{problem}</Problem>
      {hint && !problem && (
        <p id={`${id}-note`} className="text-xs text-faded">
          {hint}
        </p>
      )}
    </div>
  );
}

interface SelectProps extends ComponentProps<"select"> {
  label: string;
  /** Each value with its words. */
  choices: readonly (readonly [string | number, string])[];
}

export function Select({ label, choices, ...select }: SelectProps): ReactNode {
  const id = useId();
  return (
    <div className="space-y-1">
      <label htmlFor={id} className="block text-sm font-semibold">
        {label}
      </label>
      <select id={id} className="input px-2" {...select}>
        {choices.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

interface ChoiceProps extends ComponentProps<"input"> {
  label: string;
  summary: string;
}

/** A radio button as a tile, with a line that explains it. */
export function Choice({ label, summary, ...input }: ChoiceProps): ReactNode {
  return (
    <label className="block cursor-pointer rounded-lg border-2 border-rule p-2.5 has-checked:border-post has-checked:bg-post/8">
      <span className="flex items-center gap-2 font-semibold">
        <input type="radio" className="size-4 shrink-0 accent-post" {...input} />
        {label}
      </span>
      <span className="mt-0.5 block text-xs leading-snug text-faded">{summary}</span>
    </label>
  );
}

/** Tiles of which one is chosen, two abreast, with a link to the rules that they are about. */
export function Choices({
  legend,
  help,
  children,
}: {
  legend: string;
  help: string;
  children: ReactNode;
}): ReactNode {
  return (
    <fieldset className="relative mt-6">
      <legend className="mb-1 text-sm font-semibold">{legend}</legend>
      <a
        href={help}
        target="_blank"
        className="link absolute -top-11 right-0 pt-5 pb-1 text-sm cramped:static cramped:block cramped:py-1"
      >
        How to play
      </a>
      <div className="grid grid-cols-2 gap-2 cramped:grid-cols-1">{children}</div>
    </fieldset>
  );
}

interface MoreOptionsProps {
  /** The form's fields as they were last sent. */
  last: Fields;
  /** Whether one of the game's own options in here is not at its default. */
  isChanged?: boolean;
  children: ReactNode;
}

/** Options that most people leave alone, folded away unless the last table changed one. */
export function MoreOptions({ last, isChanged, children }: MoreOptionsProps): ReactNode {
  return (
    <details open={Boolean(isChanged || last.starter || last.clock || last.invite)}>
      <summary className="py-3 text-sm font-semibold text-post">More options, or invite by email</summary>
      <div className="grid grid-cols-2 gap-3 cramped:grid-cols-1">{children}</div>
    </details>
  );
}
