import { respond } from "@/app/_server/http";
import { quietSite } from "@/app/_server/site";
import { isSameSecret } from "@/lib/identity/secrets";
import { SHIFT, workOutbox } from "@/lib/notify/courier";
import { Refusal } from "@/lib/refusal";

export function GET(request: Request): Promise<Response> {
  return respond(async () => {
    const site = quietSite();
    const secret = site.config.cronSecret;
    // Vercel sends CRON_SECRET in this header.
    if (!secret || !isSameSecret(request.headers.get("authorization") ?? "", `Bearer ${secret}`)) {
      throw new Refusal("unauthorized", "This route needs CRON_SECRET as its bearer token.");
    }
    return workOutbox(site, SHIFT);
  });
}
