import { profileOf } from "@/lib/commands/people/settings";
import type { Site } from "@/lib/runtime/site";
import type { Known } from "../_ui/forms/person-fields";
import { browserCaller } from "./browser";
import { currentSession } from "./session";

/** The name and address to fill a form with. */
export async function knownOfBrowser(site: Site): Promise<Known> {
  const profile = await profileOf(site, await browserCaller());
  return { name: profile?.name, email: profile?.address ?? (await currentSession())?.address };
}
