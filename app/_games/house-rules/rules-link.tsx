import type { ReactNode } from "react";
import { setupLink } from "@/app/_home/setup-link";
import { Shareable } from "@/app/_ui/notes/share";
import { useBrowser } from "@/app/_ui/browser/use-browser";
import type { Rulebook } from "@/engine/house-rules/rule";

export function RulesLink({ game, book }: { game: string; book: Rulebook }): ReactNode {
  const origin = useBrowser(() => location.origin, "");
  if (book.rules.length === 0) return null;
  const link = setupLink(origin, game, { ...book, makers: undefined, amendment: undefined });
  return (
    <details>
      <summary className="py-3 text-sm font-semibold text-post">Start a new table with these rules</summary>
      <Shareable label="A link to these rules" text={link} share={{ url: link }} />
      <a className="link inline-block py-3" href={link} target="_blank">
        Open it now
      </a>
    </details>
  );
}
