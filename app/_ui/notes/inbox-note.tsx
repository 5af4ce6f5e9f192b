import type { ReactNode } from "react";

export function InboxNote({ url }: { url: string | null }): ReactNode {
  return (
    url && (
      <p className="note">
        No real mail is sent from here, so any address will do. It all lands in{" "}
        <a className="link" href={url} target="_blank" rel="noreferrer">
          the local inbox
        </a>
        , which opens only on the computer that runs Postcards.
      </p>
    )
  );
}
