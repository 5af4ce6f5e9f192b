import type { Context } from "../context";
import type { Table } from "../table/table";
import { released } from "./directory";
import { changeRecipients } from "./recipients";

/** What an unsubscribe link stands for. It outlives the table and any change of address. */
export interface UnsubscribeTarget {
  /** Null for a digest's link. */
  table: string | null;
  addressId: string;
}

/** Stops or resumes one table's mail to the mailbox with this unsubscribe link. */
export function withMuted(table: Table, unsubscribeLink: string, isMuted: boolean, context: Context): Table {
  return changeRecipients(table, (recipient) =>
    recipient.mailbox?.unsubscribeLink === unsubscribeLink
      ? released(recipient, { ...recipient, mailbox: { ...recipient.mailbox, isMuted } }, context)
      : {},
  );
}
