import { headers } from "next/headers";
import { z } from "zod";
import { Refusal } from "@/lib/model/refusal";
import type { Caller } from "@/lib/model/seats/caller";
import { newSecret } from "@/lib/random";
import type { Site } from "@/lib/runtime/site";
import { describeRefusal } from "@/messages/refusals";
import { asRefusal } from "../_http/errors";
import type { Answer, Failure } from "../_ui/actions/answer";
import type { ShownSeat } from "../_ui/actions/commands";
import { browserCaller, setCookie, setSeatCookie } from "./browser";
import { admit, clientOf } from "./client";
import { GUEST_COOKIE } from "./cookies";
import { getSiteAndSweep } from "./site";

// What every server action does around its command. An action never throws, because Next would hide the message.

export const shownSchema = z.object({
  id: z.string(),
  seat: z.int().nullable(),
}) satisfies z.ZodType<ShownSeat>;

export function failure(refusal: Refusal): Failure {
  return { ok: false, code: refusal.code, message: describeRefusal(refusal), field: refusal.params.field };
}

export async function runAction<T>(work: (site: Site) => Promise<T>): Promise<Answer<T>> {
  try {
    await admit();
    return { ok: true, value: await work(getSiteAndSweep()) };
  } catch (error) {
    return failure(asRefusal(error));
  }
}

/**
 * Runs something that the player has chosen to do, at the table that their page shows or at none. The browser gets a
 * guest cookie if it has none. The command ties the seat to that cookie, so the table's seat cookie is then deleted,
 * because a browser keeps only about 180 cookies for a site.
 */
export function runPlayerAction<T>(
  shown: ShownSeat | null,
  work: (site: Site, caller: Caller) => Promise<T>,
): Promise<Answer<T>> {
  return runAction(async (site) => {
    if (!shownSchema.nullable().safeParse(shown).success) throw new Refusal("bad-page-request");
    const { link, guest, account } = await browserCaller();
    const client = clientOf(await headers());
    const caller = {
      link,
      account,
      guest: guest ?? newSecret(),
      client,
      shownSeat: shown?.seat ?? undefined,
    };
    const result = await work(site, caller);
    // Setting a cookie makes Next render the page again, so an ordinary move sets none. An action at no table, such as
    // opening a new one, renews the guest cookie.
    if (!guest || link || shown === null) await setCookie(site, GUEST_COOKIE, caller.guest);
    if (link && shown) await setSeatCookie(site, shown.id, null);
    return result;
  });
}
