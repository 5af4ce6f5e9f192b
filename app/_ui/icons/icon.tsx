import type { ReactNode } from "react";
import type { IconName } from "./icons";

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg aria-hidden className="inked size-5 shrink-0">
      <use href={`#icon-${name}`} />
    </svg>
  );
}

export function Postmark({ className }: { className: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 150 80" className={`inked pointer-events-none absolute ${className}`}>
      <use href="#postmark" />
    </svg>
  );
}
