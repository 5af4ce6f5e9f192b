import type { ReactNode } from "react";

export function Problem({ id, children }: { id?: string; children: ReactNode }): ReactNode {
  return children ? (
    <p id={id} role="alert" className="text-sm font-semibold text-stamp">
      {children}
    </p>
  ) : null;
}
