import { Component, Suspense, useState, type ReactNode } from "react";
import { Problem } from "../actions/problem";
import { useBrowser } from "../browser/use-browser";

interface Props {
  what: string;
  /** Keeps the part's room until it comes. */
  className?: string;
  children: ReactNode;
}

/** A script that cannot be fetched must not take the rest of the page with it. Only a class can catch that. */
class UnlessFailed extends Component<{ instead: ReactNode; children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? this.props.instead : this.props.children;
  }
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
  return (
    <UnlessFailed instead={<Problem>We could not fetch {what}. Check your connection, and reload.</Problem>}>
      <Suspense fallback={meanwhile}>{children}</Suspense>
    </UnlessFailed>
  );
}
