import { arrivalOf, bearer, jsonBody, respond, type TableRoute } from "@/app/_server/http";
import { currentSite } from "@/app/_server/site";
import { seatComputer } from "@/lib/tables/lobby";

export function POST(request: Request, { params }: TableRoute): Promise<Response> {
  return respond(async () => {
    const caller = { ...arrivalOf(request), ...bearer(request) };
    return seatComputer(currentSite(), (await params).id, caller, await jsonBody(request));
  });
}
