import type { ReactNode } from "react";

interface Props {
  prompt: ReactNode;
  hand: ReactNode;
  /** The table, which takes whatever room is left. */
  children: ReactNode;
}

/** The prompt and the hand stay under the thumb: below the table, or beside it on a phone on its side. */
export function BoardLayout({ prompt, hand, children }: Props): ReactNode {
  return (
    <div className="flex min-h-0 grow flex-col gap-1.5 short:flex-row short:gap-3">
      <div className="flex min-h-0 min-w-0 grow flex-col short:basis-0 short:overflow-y-auto short:px-1">
        {children}
      </div>
      <div className="@container flex shrink-0 flex-col justify-end short:grow short:basis-0">
        {prompt}
        {hand}
      </div>
    </div>
  );
}
