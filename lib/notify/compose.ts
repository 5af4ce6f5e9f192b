import type { Config } from "../config";
import { paths } from "../links";
import type { Site } from "../site";
import { recipientsOf, type Table } from "../store/format";
import { gameOf } from "../tables/position";
import { viewTable } from "../tables/view";
import { at } from "../../engine/lists";
import { asHtml } from "./html";
import { invitationLetter, removalLetter, turnLetter, type Letter } from "./letter";
import type { Mail } from "./mailer";
import { asText } from "./text";

/** For the recipient at this place, from the table as it is now, so that a letter that comes late is still true. */
export function letterTo(site: Site, table: Table, place: number): Letter {
  const { mailbox, notice } = at(recipientsOf(table), place);
  const url = site.config.appUrl + (mailbox ? paths.seat(table.id, mailbox.link) : paths.table(table.id));
  const reason = notice?.reason ?? "news";
  if (place < table.players.length)
    return turnLetter(gameOf(table), viewTable(site, table, place), reason, url);
  return (reason === "removed" ? removalLetter : invitationLetter)(viewTable(site, table, null), url);
}

interface Envelope extends Pick<Mail, "to" | "id" | "thread"> {
  /** The secret of its link. */
  unsubscribe: string | null;
}

export function mailOf({ appUrl }: Config, letter: Letter, { unsubscribe, ...envelope }: Envelope): Mail {
  const unsubscribeUrl = unsubscribe && appUrl + paths.unsubscribe(unsubscribe);
  return {
    ...envelope,
    subject: letter.subject,
    text: asText(letter, unsubscribeUrl),
    html: asHtml(letter, unsubscribeUrl),
    host: new URL(appUrl).hostname,
    unsubscribeUrl,
  };
}
