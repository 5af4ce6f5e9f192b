import { range } from "../../engine/lists";
import { mailIdOf } from "../../lib/runtime/jobs/deliver";
import type { Smtp } from "../../lib/testing/smtp";

/** What one address has been sent. Each seat has an address of its own. */
export interface Letterbox {
  seatSecret: string;
  unsubscribeSecret: string;
  ids: string[];
}

export type Letterboxes = (address: string) => Letterbox | undefined;

export function sortMail(smtp: Pick<Smtp, "mails">): Letterboxes {
  const boxes = new Map<string, Letterbox>();
  const secretOf = (link: string = ""): string => link.split("/").at(-1) ?? "";
  return (address) => {
    for (const { recipients, seatLink, unsubscribeLink, messageId = "" } of smtp.mails.splice(0)) {
      const ids = [...(boxes.get(recipients.join())?.ids ?? []), messageId.replace(/^<|@.*/g, "")];
      boxes.set(recipients.join(), {
        seatSecret: secretOf(seatLink),
        unsubscribeSecret: secretOf(unsubscribeLink),
        ids,
      });
    }
    return boxes.get(address);
  };
}

/**
 * Whether a mail has come about a version of the table later than `after`. A late mail about an older one
 * does not count.
 */
export function hasNews(box: Letterbox | undefined, after: number, upTo: number): boolean {
  return range(upTo - after).some((step) =>
    box?.ids.includes(mailIdOf(box.unsubscribeSecret, after + step + 1)),
  );
}
