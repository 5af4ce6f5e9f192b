"use client";

import { createContext, useRef, type ReactNode } from "react";
import type { Answer, Failure } from "../actions/answer";
import { Problem } from "../actions/problem";
import { useAction } from "../actions/use-action";
import { useBrowser } from "../browser/use-browser";

/** What was typed and chosen, by input name. */
export type Fields = Partial<Record<string, string>>;

export const FormFailure = createContext<Failure | null>(null);

interface Props<T> {
  /** The words on its button. Of several buttons, the one that is pressed is among the fields. */
  button: string | { name: string; value: string; words: string }[];
  /** `key` is the same whenever the same fields are sent again, so a repeat does no harm. */
  submit(fields: Fields, key: string): Promise<Answer<T>>;
  onDone(value: T, form: HTMLFormElement): void;
  /** Other buttons, beside the main one. */
  beside?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(6)).join("-");
}

export function fieldsOf(form: HTMLFormElement, pressed?: HTMLElement | null): Fields {
  return Object.fromEntries([...new FormData(form, pressed)].map(([name, value]) => [name, String(value)]));
}

/** A form that is never reset, so a refusal keeps all that was typed. */
export function Form<T>({ button, submit, onDone, beside, className, children }: Props<T>): ReactNode {
  const { run, isBusy, failure } = useAction();
  const isAlive = useBrowser(() => true, false);
  const attempt = useRef({ fields: "", key: "" });

  async function send(form: HTMLFormElement, pressed: HTMLElement | null): Promise<void> {
    const fields = fieldsOf(form, pressed);
    const text = JSON.stringify(fields);
    if (attempt.current.fields !== text) attempt.current = { fields: text, key: randomKey() };

    const answer = await run(() => submit(fields, attempt.current.key));
    if (!answer) return;
    if (answer.ok) {
      attempt.current = { fields: "", key: "" };
      return onDone(answer.value, form);
    }
    const input = form.elements.namedItem(answer.field ?? "");
    if (input instanceof HTMLElement) {
      input.closest("details")?.setAttribute("open", "");
      input.focus();
    }
  }

  return (
    <form
      method="post"
      noValidate
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        void send(event.currentTarget, event.nativeEvent.submitter);
      }}
    >
      <FormFailure value={failure}>{children}</FormFailure>
      <Problem>{failure && !TYPED_FIELDS.includes(failure.field ?? "") && failure.message}</Problem>
      <div className="flex gap-2">
        {(typeof button === "string" ? [{ words: button }] : button).map(({ words, ...field }) => (
          <button
            key={words}
            className="button grow px-2"
            disabled={!isAlive}
            aria-disabled={isBusy}
            {...field}
          >
            {words}
          </button>
        ))}
        {beside}
      </div>
    </form>
  );
}

/** These fields show their own errors, beside the input. */
const TYPED_FIELDS = ["name", "email", "invite", "text", "code"];
