import { useState, type ReactNode } from "react";
import { ActionButton } from "@/app/_ui/actions/action-button";
import { CarefulButton } from "@/app/_ui/actions/careful-button";
import { runAtTable } from "@/app/_ui/actions/commands";
import { Shareable } from "@/app/_ui/notes/share";
import type { TableView } from "@/lib/model/views/table-view";
import type { TableProps } from "../table-props";

export function PrivateLinkButton({ table }: Pick<TableProps, "table">): ReactNode {
  const [link, setLink] = useState<string | null>(null);
  if (link) return <Shareable label="Your private link" text={link} />;
  return (
    <div>
      <ActionButton act={() => runAtTable(table, "privateLink")} onDone={setLink}>
        Show my private link
      </ActionButton>
    </div>
  );
}

function whoKeepsSeat({ you, recovery }: TableView): string {
  const address = you?.mail?.confirmed ? `, or as ${you.mail.address}` : "";
  const first = recovery.wasLetIn ? " So do the browsers and links that had it before you were let in." : "";
  return `This browser keeps your seat. So does any device that is signed in to the same account as this one${address}.${first}`;
}

export function PrivateLink({ table, show }: TableProps): ReactNode {
  const [revocations, setRevocations] = useState(0);
  return (
    <section className="space-y-2">
      <h2>Your private link</h2>
      <p className="text-sm">It opens your seat on any device. Keep it somewhere safe, and to yourself.</p>
      {/* A link that is showing has to go when it stops working. */}
      <PrivateLinkButton key={`${revocations} ${table.you?.mail?.address}`} table={table} />
      <CarefulButton
        label="Revoke my links"
        warning={`Your private link and the links in your mail will stop working. ${whoKeepsSeat(table)}`}
        act={() => runAtTable(table, "revokeLinks")}
        onDone={(changed) => {
          show(changed);
          setRevocations(revocations + 1);
        }}
      />
      {revocations > 0 && (
        <p role="status" className="text-sm font-semibold text-good">
          {table.recovery.wasLetIn
            ? "The links made since you were let in no longer work."
            : "Your old links no longer work."}
        </p>
      )}
    </section>
  );
}
