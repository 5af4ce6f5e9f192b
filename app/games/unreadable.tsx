import Link from "next/link";
import type { ReactNode } from "react";
import { paths } from "@/lib/model/paths";

/** Tells the player of each table that a list leaves out because it cannot be read. */
export function Unreadable({ tables }: { tables: readonly string[] }): ReactNode {
  return tables.map((id) => (
    <p key={id} className="note mb-2">
      <Link className="link" href={paths.table(id)} prefetch={false}>
        One of your tables
      </Link>{" "}
      cannot be read just now, so it is left out here.
    </p>
  ));
}
