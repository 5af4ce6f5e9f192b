import { Suspense, useState, type ReactNode } from "react";
import { useBrowser } from "../browser/use-browser";

interface Props {
  what: string;
  /** Keeps the part's room until it comes. */
  className?: string;
  children: ReactNode;
}

/**
 * Wraps a part whose script is fetched on demand, and shows a line of text until it comes. A part that comes with the
 * page gets no Suspense boundary, since the server would send it hidden, for a script to reveal later.
 */
export function Fetched({ what, className = "", children }: Props): ReactNode {
  const [cameWithPage] = useState(useBrowser(() => false, true));
  if (cameWithPage) return children;
  const meanwhile = (
    <p aria-busy className={`text-sm text-faded ${className}`}>
      Fetching {what}… If it does not come, check your connection and reload.
    </p>
  );
  return <Suspense fallback={meanwhile}>{children}</Suspense>;
}
