import { arrivalOf, bearer, jsonBody, respond, type TableRoute } from "@/app/_server/http";
import { currentSite } from "@/app/_server/site";
import { callOut } from "@/lib/tables/talk";

export function POST(request: Request, { params }: TableRoute): Promise<Response> {
  return respond(async () =>
    callOut(
      currentSite(),
      (await params).id,
      { ...arrivalOf(request), ...bearer(request) },
      await jsonBody(request),
    ),
  );
}
