import { respond } from "@/app/_server/http";
import { getSite } from "@/app/_server/site";
import { Refusal } from "@/lib/model/refusal";
import { isSameSecret } from "@/lib/model/secrets";
import { JOB_TIME_LIMIT } from "@/lib/runtime/clock";
import { workOutbox } from "@/lib/runtime/jobs/outbox";
import { countDue } from "@/lib/store/outbox";

/** Returns how many notices and digests it tried, and how many are left for another call. */
export function GET(request: Request): Promise<Response> {
  return respond(async () => {
    const site = getSite();
    const secret = site.config.cronSecret;
    // Vercel sends CRON_SECRET in this header.
    if (!secret || !isSameSecret(request.headers.get("authorization") ?? "", `Bearer ${secret}`)) {
      throw new Refusal("wrong-cron-secret");
    }
    const { tried } = await workOutbox(site, JOB_TIME_LIMIT);
    return { tried, left: await countDue(site.store, site.clock.now()) };
  });
}
