import { bearer, jsonBody, respond, type TableRoute } from "@/app/_server/http";
import { currentSite } from "@/app/_server/site";
import { removeSeat } from "@/lib/tables/lobby";

export function POST(request: Request, { params }: TableRoute): Promise<Response> {
  return respond(async () =>
    removeSeat(currentSite(), (await params).id, bearer(request), await jsonBody(request)),
  );
}
