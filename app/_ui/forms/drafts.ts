import { keep, recall } from "../browser/storage";

// What someone has typed or composed, and not yet sent or dismissed. It lasts as long as the tab, or, where storage is
// blocked, until a reload.

const drafts = new Map<string, string | null>();

export function draftOf(key: string): string | null {
  return drafts.get(key) ?? recall("sessionStorage", `draft:${key}`);
}

export function keepDraft(key: string, text: string | null): void {
  drafts.set(key, text);
  keep("sessionStorage", `draft:${key}`, text);
}

/** A `Form` keeps the text of each input that has a key in `data-draft`. */
export function draftedInputs(form: HTMLFormElement): [key: string, input: HTMLInputElement][] {
  const inputs = form.querySelectorAll<HTMLInputElement>("[data-draft]");
  return [...inputs].map((input) => [input.dataset.draft ?? "", input]);
}
