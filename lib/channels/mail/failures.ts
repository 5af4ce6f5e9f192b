import { z } from "zod";
import type { SendResult } from "../channel";

/** The parts of an error of Nodemailer's that tell its cause. */
const errorSchema = z.object({
  code: z.string().optional(),
  command: z.string().optional(),
  responseCode: z.number().optional(),
  response: z.string().default(""),
  message: z.string().default(""),
});

export type SmtpError = z.infer<typeof errorSchema>;

export function asSmtpError(error: unknown): SmtpError {
  return errorSchema.safeParse(error).data ?? errorSchema.parse({});
}

/** RFC 3463's codes for a mailbox that is unknown, malformed, moved or disabled. 5.1.7 and 5.1.8 are the sender's. */
const BAD_ADDRESS = /^5\.(1\.([0-46]|10)|2\.1)$/;
const MAILBOX_FULL = "5.2.2";
/** Codes that say nothing useful. Exchange and Outlook give them for an unknown recipient, among other things. */
const VAGUE = ["5.0.0", "5.4.1", "5.5.0"];
/** How servers that give no useful code refuse a recipient. Some refuse the sender in the same way, and say so. */
const REFUSED_RECIPIENT = [501, 550, 551, 553];
const ABOUT_THE_SITE = /relay|auth|sender|quota|limit|spam|block/i;

/**
 * What an error of Nodemailer's means. When in doubt, a lasting refusal is the site's fault: that is tried again,
 * and does not send a player looking for a typo that is not there.
 */
export function failureOf(error: unknown): Exclude<SendResult, "sent"> {
  const { code, command, responseCode = 0, response } = asSmtpError(error);
  // Gmail answers 454 to many logins at once, which passes like any other 4xx.
  if (responseCode < 500) return code === "EAUTH" && responseCode === 0 ? "site-fault" : "failed";

  const status = /^\d{3}[ -](5\.\d+\.\d+)/.exec(response)?.[1];
  if (status === MAILBOX_FULL) return "failed";
  if (command !== "RCPT TO" && command !== "DATA") return "site-fault";
  // The reply may quote the address, which may hold any word.
  const words = response.replace(/\S+@\S+/g, "");
  const isBadAddress =
    status && !VAGUE.includes(status)
      ? BAD_ADDRESS.test(status) && !/sender/i.test(words)
      : command === "RCPT TO" && REFUSED_RECIPIENT.includes(responseCode) && !ABOUT_THE_SITE.test(words);
  return isBadAddress ? "gone" : "site-fault";
}
