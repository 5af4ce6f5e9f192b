import { z } from "zod";
import type { RecordKind } from "./schemas";

/** Takes each kind of record from one format to the next. A kind that is left out has not changed. */
type Migration = Partial<Record<RecordKind, (old: unknown) => unknown>>;

// A migration describes only the parts that it changes, and never uses today's schemas, which will move on.

const unnumbered = z.looseObject({ format: z.literal(1) }).transform(({ format: _, ...rest }) => rest);

/**
 * In format 1, the round and the remarks inside a table repeat its format number, and a player from before there
 * were computers has no `computer`.
 */
const tableOfFormat1 = z.looseObject({
  players: z.array(z.looseObject({ computer: z.unknown().default(null) })),
  stage: z.looseObject({ round: unnumbered.optional() }),
  talk: z.looseObject({ latest: z.array(unnumbered) }),
});

/** The first leads from format 1 to 2, the second from 2 to 3, and so on. A released one never changes. */
export const MIGRATIONS: readonly Migration[] = [{ table: (old) => tableOfFormat1.parse(old) }];
