import type { Config } from "../config";
import { paths } from "../links";
import type { Mailbox, Table } from "../store/format";
import { gameOf } from "../tables/position";
import { viewTable } from "../tables/view";
import { asHtml } from "./html";
import { invitationLetter, turnLetter } from "./letter";
import type { Mail } from "./mailer";
import { asText, type LetterLinks } from "./text";

/** Written from the table as it is now, so a mail that comes late is still true. */
export function composeMail(config: Config, table: Table, mailbox: Mailbox, id: string): Mail {
  const seat = table.players.findIndex(
    (player) => player.mailbox?.unsubscribeLink === mailbox.unsubscribeLink,
  );
  const view = viewTable(config, table, seat < 0 ? null : seat);
  const letter = seat < 0 ? invitationLetter(view) : turnLetter(gameOf(table), view);
  const links: LetterLinks = {
    seat: config.appUrl + paths.seat(table.id, mailbox.link),
    unsubscribe: config.appUrl + paths.unsubscribe(mailbox.unsubscribeLink),
  };
  return {
    to: mailbox.address,
    subject: letter.subject,
    text: asText(letter, links),
    html: asHtml(letter, links),
    id,
    thread: `table-${table.id}`,
    host: new URL(config.appUrl).hostname,
    unsubscribeUrl: links.unsubscribe,
  };
}
