import { z } from "zod";
import type { RecordKind } from "./schemas";

/** Takes each kind of record from one format to the next. A kind that is left out has not changed. */
type Migration = Partial<Record<RecordKind, (old: unknown) => unknown>>;

// A migration describes only the parts that it changes, and never uses today's schemas, which will move on.

const unnumbered = z.looseObject({ format: z.literal(1) }).transform(({ format: _, ...rest }) => rest);

/** Unsubscribing a confirmed address muted one table. An unconfirmed one was refused at every table. */
const mailboxOfFormat1 = z
  .looseObject({ confirmed: z.boolean(), unsubscribed: z.boolean(), trouble: z.string().nullable() })
  .transform(({ unsubscribed, trouble, ...mailbox }) => ({
    ...mailbox,
    isMuted: unsubscribed && mailbox.confirmed,
    isRefused: (unsubscribed && !mailbox.confirmed) || trouble === "blocked",
    trouble: trouble === "failing" ? "passing" : trouble === "capped" ? trouble : null,
  }))
  .nullable();

const recipientOfFormat1 = z.looseObject({
  mailbox: mailboxOfFormat1,
  // A seat link that someone asks for is no longer a notice. Any other news brings her the same link.
  notice: z.looseObject({ reason: z.string().transform((is) => (is === "link" ? "news" : is)) }).nullable(),
});

const playerOfFormat1 = recipientOfFormat1
  .extend({
    name: z.string(),
    /** A player from before there were computers has none. */
    computer: z.unknown().default(null),
    ties: z.array(z.looseObject({ id: z.string() })),
    takeover: z
      .looseObject({
        by: z.int(),
        ties: z.array(z.looseObject({ id: z.string() })),
        mailbox: mailboxOfFormat1,
      })
      .nullable(),
  })
  .transform((player) => ({
    ...player,
    person: (player.takeover ?? player).ties[0]?.id ?? null,
    isDeleted: player.name === "A former player" && player.ties.length === 0,
    letInBy: player.takeover ? [player.takeover.by] : [],
  }));

const tableOfFormat1 = z.looseObject({
  players: z.array(playerOfFormat1),
  invitations: z.array(recipientOfFormat1),
  // The round and the remarks inside a table repeated its format number.
  stage: z.looseObject({ round: unnumbered.optional() }),
  talk: z.looseObject({ latest: z.array(unnumbered) }),
});

/** The first leads from format 1 to 2, the second from 2 to 3, and so on. A released one never changes. */
export const MIGRATIONS: readonly Migration[] = [{ table: (old) => tableOfFormat1.parse(old) }];
