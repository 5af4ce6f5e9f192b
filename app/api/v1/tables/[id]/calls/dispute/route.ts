import { bearer, respond, type TableRoute } from "@/app/_server/http";
import { currentSite } from "@/app/_server/site";
import { disputeCall } from "@/lib/tables/talk";

export function POST(request: Request, { params }: TableRoute): Promise<Response> {
  return respond(async () => disputeCall(currentSite(), (await params).id, bearer(request)));
}
