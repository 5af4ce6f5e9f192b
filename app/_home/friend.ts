import { z } from "zod";
import { nameOfFriend } from "@/lib/commands/people/friends";
import type { FriendAt } from "@/lib/model/people/friends";
import type { Site } from "@/lib/runtime/site";
import { browserCaller } from "../_server/browser";

const linkSchema = z.object({ table: z.string(), seat: z.coerce.number().int() });

/** The friend that the page of friends has linked to, as ?table=ID&seat=N. */
export async function friendIn(
  site: Site,
  searchParams: unknown,
): Promise<(FriendAt & { name: string }) | null> {
  const at = linkSchema.safeParse(searchParams).data;
  return at ? { ...at, name: await nameOfFriend(site, await browserCaller(), at) } : null;
}
