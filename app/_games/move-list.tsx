import type { ReactNode } from "react";

/** Takes the oldest first, and shows the newest first. */
export function MoveList({ lines }: { lines: readonly string[] }): ReactNode {
  if (lines.length === 0)
    return <p className="text-sm text-faded">Nobody has moved yet. Each move will be listed here.</p>;
  return (
    <ol reversed className="list-decimal space-y-1.5 pl-9 text-sm marker:text-faded">
      {lines.map((line, index) => <li key={index}>{line}</li>).reverse()}
    </ol>
  );
}
