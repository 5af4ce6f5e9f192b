import { respond } from "@/app/_server/http";
import { quietSite } from "@/app/_server/site";
import { isSameSecret } from "@/lib/identity/secrets";
import { SHIFT, workOutbox } from "@/lib/notify/courier";
import { Refusal } from "@/lib/refusal";
import { countMailDue } from "@/lib/store/mail";

/** Answers how many notices and digests it tried, and how many are left for another call. */
export function GET(request: Request): Promise<Response> {
  return respond(async () => {
    const site = quietSite();
    const secret = site.config.cronSecret;
    // Vercel sends CRON_SECRET in this header.
    if (!secret || !isSameSecret(request.headers.get("authorization") ?? "", `Bearer ${secret}`)) {
      throw new Refusal("unauthorized", "This route needs CRON_SECRET as its bearer token.");
    }
    const { tried } = await workOutbox(site, SHIFT);
    return { tried, left: await countMailDue(site.store, site.clock.now()) };
  });
}
