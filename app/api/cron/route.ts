import { respond } from "@/app/_server/http";
import { getSite } from "@/app/_server/site";
import { Refusal } from "@/lib/model/refusal";
import { isSameSecret } from "@/lib/model/secrets";
import { runCron } from "@/lib/runtime/jobs/cron";

/** Returns how many notices and digests it tried, and how many are left for another call. */
export function GET(request: Request): Promise<Response> {
  return respond(async () => {
    const site = getSite();
    const secret = site.config.cronSecret;
    // Vercel sends CRON_SECRET in this header.
    if (!secret || !isSameSecret(request.headers.get("authorization") ?? "", `Bearer ${secret}`)) {
      throw new Refusal("wrong-cron-secret");
    }
    return runCron(site);
  });
}
