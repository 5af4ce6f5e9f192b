import type { ReactNode } from "react";

/** For a rules page: advice for each part of a round. */
export function Strategy({ opening, middle, end }: Record<"opening" | "middle" | "end", string>): ReactNode {
  return (
    <>
      <h2>Playing well</h2>
      <dl className="space-y-2">
        {Object.entries({ "The opening": opening, "The middle": middle, "The end": end }).map(
          ([part, advice]) => (
            <div key={part} className="border-l-4 border-stamp/60 pl-3">
              <dt className="font-display">{part}</dt>
              <dd>{advice}</dd>
            </div>
          ),
        )}
      </dl>
    </>
  );
}
