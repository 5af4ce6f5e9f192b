import Link from "next/link";
import type { ReactNode } from "react";

const TABS = {
  Playing: "/games",
  Finished: "/games?shelf=finished",
  Friends: "/games/friends",
  Settings: "/account",
};

export function Tabs({ current }: { current: keyof typeof TABS }): ReactNode {
  return (
    <nav
      aria-label="My games"
      className="mb-3 grid grid-cols-4 border-b-2 border-rule text-center text-sm font-semibold"
    >
      {Object.entries(TABS).map(([name, href]) => (
        <Link
          key={name}
          href={href}
          prefetch={false}
          aria-current={name === current && "page"}
          className="-mb-0.5 border-b-2 border-transparent py-3 text-faded aria-[current=page]:border-post aria-[current=page]:text-post"
        >
          {name}
        </Link>
      ))}
    </nav>
  );
}
