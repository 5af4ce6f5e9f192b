"use client";

import { useState, type ReactNode } from "react";
import { useBrowser } from "../browser/use-browser";

/** For what stands in for the page's scripts. It shows if they are slow, and goes when they come unless it is in use. */
export function UntilAlive({ children }: { children: ReactNode }): ReactNode {
  const isAlive = useBrowser(() => true, false);
  const [isInUse] = useState(
    () => !isAlive && typeof document !== "undefined" && !!document.querySelector(".belated :checked"),
  );
  return (!isAlive || isInUse) && <div className="belated">{children}</div>;
}
