import { z } from "zod";
import { LEVELS } from "../../engine/computer";
import { cardSchema } from "../../engine/verify";
import { logFault } from "../log";
import { Refusal } from "../refusal";

// Stored format 1. Whatever a release has stored must open in every later one: a new field needs
// a default, and any other change a new number and a migration. Times are in ms since 1970.
export const STORED_FORMAT = 1;

const format = z.literal(STORED_FORMAT);
const seat = z.int();
const time = z.number();

const roundSchema = z.object({
  format,
  revision: z.int(),
  number: z.int(),
  options: z.unknown(),
  players: z.int(),
  starter: seat,
  seed: z.string(),
  /** As in a record, it takes the place of the first shuffle. */
  deck: z.array(cardSchema).optional(),
  dealtAt: time,
  /** The seat, the move, and the seconds since the deal. */
  moves: z.array(z.tuple([seat, z.string(), z.int()])),
});

export const finishedRoundSchema = roundSchema.extend({
  finishedAt: time,
  /** Null for a round that was played out. */
  ended: z.object({ by: z.enum(["resignation", "time", "agreement"]), seat }).nullable(),
  /** Null for a round that was cut short. */
  result: z.object({ winner: seat.nullable(), scores: z.array(z.int()).nullable() }).nullable(),
});

const mailboxSchema = z.object({
  address: z.string(),
  /** The seat link in mail. It differs from the player's own, so that using it proves the address. */
  link: z.string(),
  unsubscribeLink: z.string(),
  confirmed: z.boolean(),
  unsubscribed: z.boolean(),
  /** Why the last mail did not go. */
  trouble: z.enum(["failing", "capped", "blocked"]).nullable(),
});

/** That someone has news. There is one for each recipient at most, so a backlog ends in one mail. */
const noticeSchema = z.object({
  /** The version of the table that brought the news. */
  id: z.int(),
  reason: z.enum(["news", "reminder", "deadline", "overdue", "nudge", "link", "removed"]),
  status: z.enum(["unsent", "digest", "mailed", "pushed", "seen"]),
  /** When the digest that it waits for is due. */
  digestAt: time.nullable(),
  /** When any instance may try to mail it. Null if there is nothing to try. */
  dueAt: time.nullable(),
  failures: z.int(),
});

const recipientSchema = z.object({ mailbox: mailboxSchema.nullable(), notice: noticeSchema.nullable() });

/** A line of table talk: a message, or a deed that everyone should know of. */
export const remarkSchema = z.object({
  format,
  number: z.int(),
  is: z.enum([
    "message",
    "call",
    "accepted",
    "disputed",
    "let-in",
    "shut-out",
    "more-time",
    "resignation",
    "time",
  ]),
  seat,
  /** The message, or the honor rule. */
  text: z.string(),
  /** The other seat concerned. */
  about: seat.nullable(),
  /** Whether the message was a breach that its sender paid for. */
  penalized: z.boolean(),
  at: time,
});

const talkSchema = z.object({
  /** The last few remarks. All of them are stored apart. */
  latest: z.array(remarkSchema),
  /** Those that wait for an answer. A call lapses with its round. */
  calls: z.array(z.object({ round: z.int(), by: seat, accused: seat, rule: z.string() })),
});

/** A guest cookie or an account, by its fingerprint, and the version of the table at which it was tied. */
const tieSchema = z.object({ id: z.string(), isAccount: z.boolean(), since: z.int() });

const playerSchema = recipientSchema.extend({
  name: z.string(),
  /** Null for a person. */
  computer: z.enum(LEVELS).nullable().default(null),
  /** The secret of the private link, which is also the API token. */
  link: z.string(),
  ties: z.array(tieSchema),
  /** Names the request that took the seat, so that a repeat finds it. */
  arrival: z.string().nullable(),
  /** How many times this seat has sent moves, and the last of them. */
  sent: z.int(),
  lastSent: z.object({ turn: z.string(), moves: z.array(z.string()) }).nullable(),
  lastMovedAt: time.nullable(),
  /** The latest remarks, to limit their rate and to recognize a repeat. */
  spoke: z.array(z.object({ request: z.string(), at: time })),
  resigned: z.boolean(),
  /** While this seat is to act. `reminders` counts the steps of `notify/reminders.ts` that are done. */
  waiting: z.object({ since: time, deadline: time.nullable(), reminders: z.int() }).nullable(),
  nudgedAt: time.nullable(),
  note: z.string(),
  /** What the seat was before the table let another browser in, so that its owner can undo that. */
  takeover: z.object({ by: seat, ties: z.array(tieSchema), mailbox: mailboxSchema.nullable() }).nullable(),
  addressPrompt: z.enum(["later", "now", "never"]),
});

const stageSchema = z.discriminatedUnion("is", [
  z.object({ is: z.literal("open") }),
  z.object({ is: z.literal("round"), round: roundSchema }),
  z.object({
    is: z.literal("interval"),
    starter: seat,
    choices: z.array(z.object({ seat, about: z.string() })),
  }),
  z.object({
    is: z.literal("over"),
    by: z.enum(["play", "resignation", "time", "agreement", "cancellation"]),
    /** Who resigned or ended it. */
    seat: seat.nullable(),
    winner: seat.nullable(),
    at: time,
  }),
]);

export const storedTableSchema = z.object({
  format,
  id: z.string(),
  /** Goes up by one with each write. */
  version: z.int(),
  createdAt: time,
  game: z.string(),
  /** Resolved. House rules change them between rounds. */
  options: z.unknown(),
  goal: z.union([z.object({ rounds: z.int().nullable() }), z.object({ wins: z.int().nullable() })]),
  seats: z.int(),
  /** Who starts the first round. Null until the lot is drawn. */
  firstStarter: seat.nullable(),
  players: z.array(playerSchema),
  invitations: z.array(recipientSchema),
  stage: stageSchema,
  deals: z.int(),
  standings: z.object({
    rounds: z.int(),
    wins: z.array(z.int()),
    points: z.array(z.int()),
    streak: z.object({ winner: seat.nullable(), length: z.int() }),
  }),
  talk: talkSchema,
  /** Days for each turn. Null for no clock. */
  clock: z.int().nullable(),
  /** Browsers that ask to be let back into a seat. Each shows its code, so that the right one is let in. */
  claims: z.array(z.object({ seat, tie: tieSchema, code: z.string(), at: time })),
  rematchOf: z.string().nullable(),
  rematch: z.string().nullable(),
});

/** What an unsubscribe link stands for. It outlives the table and any change of address. A digest's has no table. */
export const subscriptionSchema = z.object({ format, table: z.string().nullable(), addressId: z.string() });

export const deviceSchema = z.object({
  endpoint: z.string(),
  keys: z.object({ p256dh: z.string(), auth: z.string() }),
});

export const tellingSchema = z.object({ format, mode: z.enum(["each", "digest", "none"]), at: time });

export const accountSchema = z.object({ format, address: z.string(), createdAt: time });

export const signInSchema = z.object({ format, address: z.string(), expiresAt: time });

export type Round = z.infer<typeof roundSchema>;
export type FinishedRound = z.infer<typeof finishedRoundSchema>;
export type Mailbox = z.infer<typeof mailboxSchema>;
export type Notice = z.infer<typeof noticeSchema>;
export type Recipient = z.infer<typeof recipientSchema>;
export type Player = z.infer<typeof playerSchema>;
export type Tie = z.infer<typeof tieSchema>;
export type Device = z.infer<typeof deviceSchema>;
export type Telling = z.infer<typeof tellingSchema>;
export type Account = z.infer<typeof accountSchema>;
export type SignIn = z.infer<typeof signInSchema>;
export type Remark = z.infer<typeof remarkSchema>;
export type Call = z.infer<typeof talkSchema>["calls"][number];
export type Subscription = z.infer<typeof subscriptionSchema>;

export type Table = z.infer<typeof storedTableSchema> & {
  /** Stored apart. The latest is loaded while it is still news; a change adds those that it finishes. */
  finished: FinishedRound[];
};

export function newerRelease(): Refusal {
  return new Refusal("unavailable", "This table was saved by a newer release of Postcards than this one.");
}

const anyFormat = z.object({ format: z.int() });

export function decode<T>(schema: z.ZodType<T>, text: string): T {
  try {
    const data: unknown = JSON.parse(text);
    if (anyFormat.parse(data).format > STORED_FORMAT) throw newerRelease();
    return schema.parse(data);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    logFault("Stored data is unreadable", error);
    throw new Refusal("unavailable", "This table cannot be read. Please tell whoever runs this site.");
  }
}

/** Everyone who may get a notice: the players, then those invited. */
export function recipientsOf(table: Table): Recipient[] {
  return [...table.players, ...table.invitations];
}
