import type { Site } from "../site";
import { returnTicket, takeTicket, type Quota } from "../store/quotas";
import { DAY } from "../time";
import { UNCONFIRMED_MAILS_PER_DAY } from "./limits";
import type { Mail } from "./mailer";

/** How much of the day's budget each kind of mail may use, so that the more needed ones find room. */
const SHARES = { notice: 0.6, digest: 0.9, asked: 1 };

export type Sending = { is: "sent" } | { is: "capped" | "over-budget"; roomAt: number };

interface Terms {
  kind: keyof typeof SHARES;
  /** The id of an address whose owner has not answered yet. It is protected across all tables. */
  unconfirmed: string | null;
}

/** Sends a mail if the address's cap and the site's budget have room. One that fails uses up neither, and throws. */
export async function sendWithinLimits(
  site: Site,
  mail: Mail,
  { kind, unconfirmed }: Terms,
): Promise<Sending> {
  const { store, clock, mailer, config } = site;
  if (!mailer) throw new Error("Mail is off");
  const limits: ["capped" | "over-budget", Quota][] = [];
  if (unconfirmed)
    limits.push([
      "capped",
      { name: `unconfirmed:${unconfirmed}`, limit: UNCONFIRMED_MAILS_PER_DAY, window: DAY },
    ]);
  if (config.mailsPerDay !== null) {
    limits.push([
      "over-budget",
      { name: "mail", limit: Math.floor(config.mailsPerDay * SHARES[kind]), window: DAY },
    ]);
  }

  const taken: Quota[] = [];
  try {
    for (const [is, quota] of limits) {
      const roomAt = await takeTicket(store, quota, mail.id, clock.now());
      if (roomAt !== null) return { is, roomAt };
      taken.push(quota);
    }
    await mailer.send(mail);
    taken.length = 0;
    return { is: "sent" };
  } finally {
    for (const quota of taken) await returnTicket(store, quota, mail.id);
  }
}
