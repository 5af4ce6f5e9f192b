import { bearer, respond, type TableRoute } from "@/app/_server/http";
import { currentSite } from "@/app/_server/site";
import { nudge } from "@/lib/tables/clock";

export function POST(request: Request, { params }: TableRoute): Promise<Response> {
  return respond(async () => nudge(currentSite(), (await params).id, bearer(request)));
}
