import { MAIL_IS_OFF } from "@/app/_ui/forms/person-fields";
import { UNCONFIRMED_MAILS_PER_DAY } from "@/lib/model/limits";
import type { TableView } from "@/lib/model/views/table-view";

export interface MailStatus {
  words: string;
  /** A few words for a banner, where the player must not miss it. */
  alarm?: string;
}

const CONFIRMING = "To confirm it, open the link in one of our mails and make a move.";

/** How mail to this player stands. */
export function mailStatus({ you, mailIsOn }: TableView): MailStatus {
  if (!mailIsOn) return { words: MAIL_IS_OFF };
  if (!you?.mail) return { words: "You get no mail. Add an address to hear when it is your turn." };

  const { address, confirmed, unsubscribed, trouble, failure } = you.mail;
  const limit = `Until it is confirmed, ${address} gets at most ${UNCONFIRMED_MAILS_PER_DAY} mails a day.`;
  if (trouble === "blocked" || (unsubscribed && !confirmed)) {
    return {
      words: `${address} has unsubscribed. To undo that, open the Unsubscribe link in any of our mails to it.`,
      alarm: "Your address has unsubscribed.",
    };
  }
  if (unsubscribed)
    return { words: `${address} has unsubscribed from this table. Save it again to get mail again.` };
  if (failure === "address") {
    return {
      words: `The mail server does not know ${address}. Is it spelt right?`,
      alarm: "Mail to you is failing.",
    };
  }
  if (trouble === "failing") {
    const why =
      failure === "site" ? "this site cannot send mail just now" : "the mail server has not taken it yet";
    return {
      words: `Mail to ${address} is held up, because ${why}. We keep trying.`,
      alarm: "Your mail is held up.",
    };
  }
  if (trouble === "capped" && !confirmed) {
    return {
      words: `${limit} It has had them. ${CONFIRMING}`,
      alarm: "Your mail is paused until you confirm it.",
    };
  }
  return { words: confirmed ? `We mail ${address} when it is your turn.` : `${limit} ${CONFIRMING}` };
}
