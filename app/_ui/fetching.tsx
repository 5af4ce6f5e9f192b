import type { ReactNode } from "react";

/** In place of a part that is on its way. `className` keeps its room. */
export function Fetching({ className, children }: { className?: string; children: string }): ReactNode {
  return (
    <p aria-busy className={`text-sm text-faded ${className}`}>
      Fetching {children}… If it does not come, check your connection and reload.
    </p>
  );
}
