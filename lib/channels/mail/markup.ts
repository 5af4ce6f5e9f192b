/** HTML that is safe as it stands. Only the `html` tag makes it. */
class Markup {
  constructor(readonly source: string) {}
}

export type { Markup };

type Insert = string | number | Markup | null | undefined | readonly Insert[];

function render(insert: Insert): string {
  if (insert instanceof Markup) return insert.source;
  if (typeof insert === "object") return insert?.map(render).join("") ?? "";
  return String(insert ?? "").replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Escapes every text put into it, so that what people type stays text. For HTML that React does not render. */
export function html(parts: TemplateStringsArray, ...inserts: Insert[]): Markup {
  // The source's indentation would count toward the size at which Gmail cuts a mail off.
  return new Markup(
    parts.map((part, index) => part.replace(/\n\s+/g, "\n") + render(inserts[index])).join(""),
  );
}
