"use client";

import { useState, type ReactNode } from "react";
import { Page } from "@/app/_ui/page";
import type { TableView } from "@/lib/tables/view";
import { JoinForm } from "./join-form";
import { Lobby } from "./lobby";
import { Play } from "./play";
import type { QrCode } from "./qr-code";
import { Result } from "./result";
import { useRememberedSeal } from "./seal-memory";
import { TableFrame, type SheetName } from "./table-frame";
import type { TableProps } from "./table-props";
import { useLiveTable } from "./use-live-table";
import { useSeenReceipt } from "./use-seen-receipt";
import { useSender } from "./use-sender";

interface Props {
  loaded: TableView;
  invitedAt: string | null;
  inboxUrl: string | null;
  qr: QrCode | null;
  cameByOldLink: boolean;
}

const OLD_LINK =
  "That link no longer opens a seat. Use the one in your newest mail, or the browser you last played in.";

export function TableScreen({ loaded, invitedAt, inboxUrl, qr, cameByOldLink }: Props): ReactNode {
  const [sheet, setSheet] = useState<SheetName | null>(null);
  const [table, show] = useLiveTable(loaded, sheet === "talk");
  const props: TableProps = { table, place: { id: table.id, seat: table.seat }, show };
  const sender = useSender(props);
  const [roundsRead, setRoundsRead] = useState(0);
  const { round, lastRound } = table;
  const hasUnreadResult = lastRound !== null && lastRound.number > roundsRead;
  // Someone who leaves at the score sheet has not seen the turn that waits behind it.
  useSeenReceipt(table, !(round && hasUnreadResult && table.legalMoves.length > 0));
  useRememberedSeal(table);
  const warning = cameByOldLink && table.seat === null ? OLD_LINK : null;

  if (table.status === "open") {
    return (
      <Page>
        {warning && <p className="note mb-3">{warning}</p>}
        {table.seat === null ? (
          <JoinForm {...props} invitedAt={invitedAt} />
        ) : (
          <Lobby {...props} qr={qr} inboxUrl={inboxUrl} />
        )}
      </Page>
    );
  }

  const isPlaying = round !== null && !hasUnreadResult;
  return (
    <TableFrame
      {...props}
      round={isPlaying ? round : lastRound}
      sheet={sheet}
      onSheet={setSheet}
      inboxUrl={inboxUrl}
      warning={warning}
    >
      {isPlaying ? (
        <Play {...props} view={round.view} sender={sender} />
      ) : (
        <Result {...props} sender={sender} onRead={() => setRoundsRead(lastRound?.number ?? 0)} />
      )}
    </TableFrame>
  );
}
