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

type Command = "AUTH" | "MAIL" | "RCPT" | "DATA";

export interface Smtp {
  url: string;
  isDown: boolean;
  /** The reply with which it refuses a command, such as `{ RCPT: "550 5.1.1 No such user" }`. */
  refuses: Partial<Record<Command, string>>;
  /** The command that it never answers. At DATA, it keeps the mail all the same. */
  isSilentAt: Command | null;
  /** How many mails it has refused. */
  refused: number;
  mails: Received[];
  to(address: string): Received[];
  close(): Promise<void>;
}

/** A real SMTP server on loopback that keeps what it gets. Set `isDown` and it refuses everything for now. */
export async function startSmtp(): Promise<Smtp> {
  const smtp: Smtp = {
    url: "",
    isDown: false,
    refuses: {},
    isSilentAt: null,
    refused: 0,
    mails: [],
    to: (address) => smtp.mails.filter((mail) => mail.recipients.includes(address)),
    close: () => new Promise((resolve) => server.close(() => resolve())),
  };
  function refusalOf(command: Command): Error | null {
    const reply = command === "RCPT" && smtp.isDown ? "451 4.3.0 Try again later" : smtp.refuses[command];
    if (!reply) return null;
    smtp.refused++;
    return Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) });
  }
  const server = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username }, _, done) => done(refusalOf("AUTH"), { user: username }),
    onMailFrom: (_, __, done) => done(refusalOf("MAIL")),
    onRcptTo({ address }, _, done) {
      // Servers quote the address, which must not reach a log.
      const refusal = refusalOf("RCPT");
      if (refusal) refusal.message += `: ${address}`;
      if (smtp.isSilentAt !== "RCPT") done(refusal);
    },
    async onData(stream, { envelope }, done) {
      // A sender that is killed half way has sent nothing.
      const raw = await buffer(stream).catch(() => null);
      if (!raw) return done(new Error("Cut off"));
      const refusal = refusalOf("DATA");
      if (refusal) return done(refusal);
      const mail = await simpleParser(raw);
      smtp.mails.push({
        ...mail,
        raw: raw.toString(),
        recipients: envelope.rcptTo.map(({ address }) => address),
        seatLink: mail.text?.match(/http\S+\/s\/\w+/)?.[0],
        unsubscribeLink: mail.text?.match(/http\S+\/u\/\w+/)?.[0],
      });
      if (smtp.isSilentAt !== "DATA") done();
    },
  });
  server.on("error", () => {});
  smtp.url = `smtp://127.0.0.1:${await listen(server.server)}`;
  return smtp;
}
