import "#server-only";
import nodemailer, { type Transporter } from "nodemailer";
import { SECOND } from "../../model/time";

export interface MailSettings {
  smtpUrl: string;
  from: string;
}

export interface Mail {
  to: string;
  subject: string;
  text: string;
  html: string;
  /** The same for every try at one notice. */
  id: string;
  /** The same for all of one table's mail. */
  thread: string;
  /** The site's host name, which makes both ids unique. */
  host: string;
  /** Null for a sign-in mail, which has no unsubscribe link. */
  unsubscribeUrl: string | null;
}

export interface Mailer {
  send(mail: Mail): Promise<void>;
}

/** Nodemailer would wait for minutes, far longer than a notice's lease. */
const TIMEOUTS = ["dnsTimeout", "connectionTimeout", "greetingTimeout", "socketTimeout"];

export function transportTo(smtpUrl: string): Transporter {
  const url = new URL(smtpUrl);
  for (const timeout of TIMEOUTS) url.searchParams.set(timeout, String(12 * SECOND));
  return nodemailer.createTransport(url.href);
}

export function createMailer({ smtpUrl, from }: MailSettings): Mailer {
  const transport = transportTo(smtpUrl);

  return {
    async send({ to, subject, text, html, id, thread, host, unsubscribeUrl }) {
      await transport.sendMail({
        from,
        to: { name: "", address: to },
        // A mail program would decode a player's name such as "=?utf-8?q?x?=". An invisible word joiner prevents that.
        subject: subject.replaceAll("=?", "=\u2060?"),
        text,
        html,
        messageId: `<${id}@${host}>`,
        inReplyTo: `<${thread}@${host}>`,
        references: `<${thread}@${host}>`,
        headers: {
          // One-click unsubscribing (RFC 8058). `prepared` stops Nodemailer from folding the header over two lines.
          ...(unsubscribeUrl && {
            "List-Unsubscribe": { prepared: true, value: `<${unsubscribeUrl}>` },
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
          }),
          "Auto-Submitted": "auto-generated",
          // Resend drops a repeat with the same key, so a retry there never sends a second copy.
          "Resend-Idempotency-Key": id,
        },
      });
    },
  };
}
