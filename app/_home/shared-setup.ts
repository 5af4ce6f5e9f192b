import { z } from "zod";
import { findGame } from "@/engine/games";

/** A game and its options, from a link. The options are null if the link is damaged. */
export interface SharedSetup {
  game: string;
  options: unknown;
}

const linkSchema = z.object({ game: z.string(), options: z.string().default(btoa("{}")) });

/** Reads the link that `setupLink` makes. */
export function sharedSetup(searchParams: unknown): SharedSetup | null {
  const link = linkSchema.safeParse(searchParams).data;
  const game = link && findGame(link.game);
  if (!game) return null;
  try {
    return {
      game: game.id,
      options: game.options.parse(JSON.parse(Buffer.from(link.options, "base64url").toString())),
    };
  } catch {
    return { game: game.id, options: null };
  }
}
