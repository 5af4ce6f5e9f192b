import Link from "next/link";
import type { ReactNode } from "react";
import { Trouble } from "./_ui/layout/trouble";

export default function NotFound(): ReactNode {
  return (
    <Trouble title="Return to sender">
      <p>
        There is nothing at this address. Check that the whole link was copied. A table that nobody joins is
        cleared away after 30 days.
      </p>
      <Link className="button" href="/" prefetch={false}>
        Start a new table
      </Link>
    </Trouble>
  );
}
