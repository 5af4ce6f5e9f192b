import { buffer } from "node:stream/consumers";
import { simpleParser, type ParsedMail } from "mailparser";
import { SMTPServer } from "smtp-server";
import { listen } from "../../cli/local/servers";

export interface Received extends ParsedMail {
  raw: string;
  recipients: string[];
  seatLink: string | undefined;
  unsubscribeLink: string | undefined;
}

export interface Smtp {
  url: string;
  isDown: boolean;
  /** How many mails it has refused. */
  refused: number;
  mails: Received[];
  to(address: string): Received[];
  close(): Promise<void>;
}

/** A real SMTP server on loopback that keeps what it gets. Set `isDown` and it refuses everything. */
export async function startSmtp(): Promise<Smtp> {
  const smtp: Smtp = {
    url: "",
    isDown: false,
    refused: 0,
    mails: [],
    to: (address) => smtp.mails.filter((mail) => mail.recipients.includes(address)),
    close: () => new Promise((resolve) => server.close(() => resolve())),
  };
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo({ address }, _, done) {
      if (smtp.isDown) smtp.refused++;
      done(smtp.isDown ? new Error(`No room for ${address}`) : undefined);
    },
    async onData(stream, { envelope }, done) {
      // A sender that is killed half way has sent nothing.
      const raw = await buffer(stream).catch(() => null);
      if (!raw) return done(new Error("Cut off"));
      const mail = await simpleParser(raw);
      smtp.mails.push({
        ...mail,
        raw: raw.toString(),
        recipients: envelope.rcptTo.map(({ address }) => address),
        seatLink: mail.text?.match(/http\S+\/s\/\w+/)?.[0],
        unsubscribeLink: mail.text?.match(/http\S+\/u\/\w+/)?.[0],
      });
      done();
    },
  });
  server.on("error", () => {});
  smtp.url = `smtp://127.0.0.1:${await listen(server.server)}`;
  return smtp;
}
