import Link from "next/link";
import type { ReactNode } from "react";
import { CarefulButton } from "@/app/_ui/actions/careful-button";
import { runAtTable } from "@/app/_ui/actions/commands";
import { InboxNote } from "@/app/_ui/notes/inbox-note";
import { Shareable } from "@/app/_ui/notes/share";
import { paths } from "@/lib/model/paths";
import type { DeliveryStatus } from "@/lib/model/views/seat-view";
import { MailSettings } from "../seat/mail-settings";
import { PrivateLink } from "../seat/private-link";
import type { TableProps } from "../table-props";
import { LobbySeats } from "./lobby-seats";
import type { QrCode } from "./qr-code";
import { SavedSeats, SaveSeat } from "./saved-seats";
import { SeatComputer } from "./seat-computer";

const INVITATIONS: Partial<Record<DeliveryStatus, string>> = {
  mailed: "Your invitation has been mailed.",
  "mail-coming": "Your invitation is on its way.",
  "mail-delayed": "Your invitation is held up. We keep trying, but the link is quicker.",
  "no-mail": "We could not mail your invitation. Please send the link yourself.",
};

function isLoopback(url: string): boolean {
  return ["localhost", "127.0.0.1", "[::1]"].includes(new URL(url).hostname);
}

function LocalAdvice({ url, inboxUrl }: { url: string; inboxUrl: string | null }): ReactNode {
  return (
    <>
      {isLoopback(url) && (
        <p className="note">
          A localhost link works only on this computer. <b>To take the other seat yourself,</b> open the link
          in a private window or another browser. To play across your home network, start Postcards with{" "}
          <code className="whitespace-nowrap cramped:whitespace-normal">npm start -- --lan</code>.
        </p>
      )}
      <InboxNote url={inboxUrl} />
    </>
  );
}

export function Lobby({
  qr,
  inboxUrl,
  ...props
}: TableProps & { qr: QrCode | null; inboxUrl: string | null }): ReactNode {
  const { table } = props;
  const isCreator = table.seat === 0;
  return (
    <div className="space-y-4">
      <section className="postcard space-y-3">
        <h1>
          {isCreator ? `Send this link to your ${table.seats > 2 ? "friends" : "friend"}` : "You have a seat"}
        </h1>
        <SavedSeats {...props} />
        <p>
          {table.freeSeats > 0 && "Whoever opens the table’s link can take an open seat. "}The cards are dealt
          when the table is full.
        </p>
        {table.you?.invitations.map((status, index) => (
          <p key={index} role="status" className="font-semibold text-post">
            {INVITATIONS[status]}
          </p>
        ))}
        {table.freeSeats > 0 && (
          <Shareable
            label="The table’s link"
            text={table.url}
            share={{
              text: `Play ${table.title} with me? Take a turn whenever it suits you.`,
              url: table.url,
            }}
          />
        )}
        {isCreator && table.freeSeats > 0 && <SaveSeat {...props} />}
        {table.seats > 2 && <LobbySeats {...props} />}
        <div className="flex items-center gap-3 cramped:flex-col">
          {qr && table.freeSeats > 0 && (
            <svg
              role="img"
              aria-label="QR code of the link"
              viewBox={`0 0 ${qr.size} ${qr.size}`}
              className="w-36 shrink-0 rounded bg-white"
            >
              <path d={qr.outline} shapeRendering="crispEdges" />
            </svg>
          )}
          <div className="space-y-2 text-sm">
            {table.freeSeats > 0 && (
              <p>
                {isLoopback(table.url)
                  ? "A code to scan, once the site is on a network."
                  : "In the same room? Let them scan this."}
              </p>
            )}
            <p className="text-faded">
              {table.title}. {table.summary}{" "}
              <Link className="link" href={`${paths.table(table.id)}/rules`} prefetch={false}>
                How to play
              </Link>
            </p>
          </div>
        </div>
      </section>
      <LocalAdvice url={table.url} inboxUrl={inboxUrl} />
      <div className="space-y-5 rounded-lg bg-sheet p-4 shadow">
        {isCreator && table.freeSeats > 0 && <SeatComputer {...props} />}
        <MailSettings {...props} />
        <PrivateLink {...props} />
        {isCreator && (
          <CarefulButton
            label="Cancel this table"
            warning="Nobody will be able to sit down, and anyone who has is told."
            act={() => runAtTable(table, "cancelTable")}
            onDone={props.show}
          />
        )}
      </div>
    </div>
  );
}
