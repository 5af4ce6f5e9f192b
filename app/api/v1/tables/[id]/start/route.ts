import { bearer, respond, type TableRoute } from "@/app/_server/http";
import { currentSite } from "@/app/_server/site";
import { startEarly } from "@/lib/tables/lobby";

export function POST(request: Request, { params }: TableRoute): Promise<Response> {
  return respond(async () => startEarly(currentSite(), (await params).id, bearer(request)));
}
