import { z } from "zod";
import { FRENCH_SUITS } from "../cards";
import { COMPARISONS, FRENCH_RANKS, MAX_RULES, type HouseRule } from "./rule";

/** Drops repeats. A rule is tried on every pair of cards, so a filter with thousands would tie up the server. */
function distinct<T>(items: T[]): T[] {
  return [...new Set(items)];
}

// Strict, because a misspelt key would otherwise make a rule about any card.
const filter = z
  .strictObject({
    suits: z.array(z.literal(FRENCH_SUITS)).min(1, "name at least one suit.").overwrite(distinct).optional(),
    ranks: z.array(z.literal(FRENCH_RANKS)).min(1, "name at least one rank.").overwrite(distinct).optional(),
  })
  .optional();

const words = z.string().regex(/\S/, "it needs some words.");

export const ruleSchema: z.ZodType<HouseRule> = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.enum(["allow", "forbid"]),
    top: filter,
    card: filter,
    when: z.enum(COMPARISONS).optional(),
  }),
  z.strictObject({ kind: z.literal("sets") }),
  z.strictObject({ kind: z.enum(["reverse", "skip"]), card: filter }),
  z.strictObject({ kind: z.literal("draw"), card: filter, count: z.int().min(1).max(4) }),
  z.strictObject({
    kind: z.literal("say"),
    card: filter,
    cardsLeft: z.int().min(0).optional(),
    phrase: words,
  }),
  z.strictObject({ kind: z.literal("honor"), text: words }),
]);

/** The fields of a `Rulebook`, for a game's own schema. */
export const rulebookShape = {
  rules: z.array(ruleSchema).max(MAX_RULES, `there can be ${MAX_RULES} at most.`).default([]),
  makers: z.array(z.int().nullable()).max(MAX_RULES).optional(),
  amendment: z.object({ by: z.int(), did: z.enum(["made", "repealed"]), rule: ruleSchema }).optional(),
};
