import type { Letter } from "../channels/letters";
import type { Envelope } from "../channels/mail/mail";
import { UNCONFIRMED_MAILS_PER_DAY } from "../model/limits";
import { isRefusal } from "../model/refusal";
import { DAY } from "../model/time";
import { refundQuota, spendQuota, type Quota } from "../store/quotas";
import type { Config } from "./config";
import type { Site } from "./site";

/** How much of the day's budget each kind of mail may use, so that there is room left for the more needed kinds. */
const SHARES = { notice: 0.6, digest: 0.9, asked: 1 };

type Limit = "capped" | "over-budget";

export type MailResult = { is: "sent" } | { is: "failed" } | { is: Limit; roomAt: number };

interface Terms {
  kind: keyof typeof SHARES;
  /** The id of the address, if its owner has not confirmed it. Such an address has one cap across all tables. */
  unconfirmed: string | null;
}

function quotasFor({ mailsPerDay }: Config, { kind, unconfirmed }: Terms): [Limit, Quota][] {
  const quotas: [Limit, Quota][] = [];
  if (unconfirmed)
    quotas.push([
      "capped",
      { name: `unconfirmed:${unconfirmed}`, limit: UNCONFIRMED_MAILS_PER_DAY, window: DAY },
    ]);
  if (mailsPerDay !== null)
    quotas.push([
      "over-budget",
      { name: "mail", limit: Math.floor(mailsPerDay * SHARES[kind]), window: DAY },
    ]);
  return quotas;
}

/** Mails a letter if the address's cap and the site's budget have room. A mail that does not go uses up neither. */
export async function mailWithinLimits(
  site: Site,
  envelope: Envelope,
  letter: Letter,
  terms: Terms,
): Promise<MailResult> {
  const { store, clock, mail, config } = site;
  if (!mail) return { is: "failed" };

  let toRefund: Quota[] = [];
  try {
    for (const [is, quota] of quotasFor(config, terms)) {
      const roomAt = await spendQuota(store, quota, envelope.id, clock.now());
      if (roomAt !== null) return { is, roomAt };
      toRefund.push(quota);
    }
    if ((await mail.send(envelope, letter)) !== "sent") return { is: "failed" };
    toRefund = [];
    return { is: "sent" };
  } catch (error) {
    // Redis failed while counting. Like a mail server's failure, that is worth another try soon.
    if (isRefusal(error, "storage-unreachable")) return { is: "failed" };
    throw error;
  } finally {
    for (const quota of toRefund) await refundQuota(store, quota, envelope.id);
  }
}
