import { browserCaller } from "@/app/_server/browser";
import { respond, type TableRoute } from "@/app/_server/http";
import { currentSite } from "@/app/_server/site";
import { lookAtTable } from "@/lib/tables/look";

/** For a page that catches up or polls. A route, because an action's id does not outlive a deploy. */
export function GET(_: Request, { params }: TableRoute): Promise<Response> {
  return respond(async () => lookAtTable(currentSite(), (await params).id, await browserCaller()));
}
