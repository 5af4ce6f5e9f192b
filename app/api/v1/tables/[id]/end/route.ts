import { bearer, respond, type TableRoute } from "@/app/_server/http";
import { currentSite } from "@/app/_server/site";
import { endMatch } from "@/lib/tables/leave";

export function POST(request: Request, { params }: TableRoute): Promise<Response> {
  return respond(async () => endMatch(currentSite(), (await params).id, bearer(request)));
}
