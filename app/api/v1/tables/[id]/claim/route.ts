import { bearer, respond, type TableRoute } from "@/app/_server/http";
import { currentSite } from "@/app/_server/site";
import { claimTime } from "@/lib/tables/clock";

export function POST(request: Request, { params }: TableRoute): Promise<Response> {
  return respond(async () => claimTime(currentSite(), (await params).id, bearer(request)));
}
