import type { Context } from "../context";
import type { Table } from "../table/table";
import type { Notice } from "./notice";

export const MAIL_TROUBLES = ["failing", "capped", "blocked"] as const;
export const MAIL_FAILURES = ["passing", "address", "site"] as const;

/** Where one table mails one person. */
export interface Mailbox {
  address: string;
  /** The secret of the seat link in mail. It differs from the private link's, so using it proves the address. */
  link: string;
  unsubscribeLink: string;
  confirmed: boolean;
  unsubscribed: boolean;
  /** Why the last mail did not go. */
  trouble: (typeof MAIL_TROUBLES)[number] | null;
  /** While the trouble is "failing": whether that will pass, or lies with the address or with the site. */
  failure: (typeof MAIL_FAILURES)[number] | null;
}

/** Someone whom a table may notify: a player, or a person who is invited. */
export interface Recipient {
  mailbox: Mailbox | null;
  notice: Notice | null;
}

export function newMailbox(address: string, context: Context): Mailbox {
  return {
    address,
    link: context.newSecret(),
    unsubscribeLink: context.newSecret(),
    confirmed: false,
    unsubscribed: false,
    trouble: null,
    failure: null,
  };
}

/** The players, then those invited. So a player's index here is their seat. */
export function recipientsOf(table: Table): Recipient[] {
  return [...table.players, ...table.invitations];
}

/** Changes each recipient, given its index in `recipientsOf`. */
export function changeRecipients(
  table: Table,
  change: (recipient: Recipient, index: number) => Partial<Recipient>,
): Table {
  const { players, invitations } = table;
  return {
    ...table,
    players: players.map((player, seat) => ({ ...player, ...change(player, seat) })),
    invitations: invitations.map((invited, index) => ({
      ...invited,
      ...change(invited, players.length + index),
    })),
  };
}

/** Stops or resumes the mail whose unsubscribe link has this secret. Resuming sends a notice that was held back. */
export function withUnsubscribed(
  table: Table,
  secret: string,
  unsubscribed: boolean,
  { now }: Context,
): Table {
  return changeRecipients(table, ({ mailbox, notice }) => {
    if (mailbox?.unsubscribeLink !== secret) return {};
    return {
      mailbox: { ...mailbox, unsubscribed, trouble: null },
      notice:
        notice?.status === "unsent"
          ? { ...notice, dueAt: unsubscribed ? null : (notice.dueAt ?? now) }
          : notice,
    };
  });
}
