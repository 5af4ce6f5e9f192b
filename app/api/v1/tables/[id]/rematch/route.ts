import { arrivalOf, bearer, respond, type TableRoute } from "@/app/_server/http";
import { currentSite } from "@/app/_server/site";
import { rematch } from "@/lib/tables/rematch";

export function POST(request: Request, { params }: TableRoute): Promise<Response> {
  return respond(async () =>
    rematch(currentSite(), (await params).id, { ...arrivalOf(request), ...bearer(request) }),
  );
}
