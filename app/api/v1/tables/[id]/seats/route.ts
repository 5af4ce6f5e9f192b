import { arrivalOf, jsonBody, respond, type TableRoute } from "@/app/_server/http";
import { currentSite } from "@/app/_server/site";
import { joinTable } from "@/lib/tables/join";

export function POST(request: Request, { params }: TableRoute): Promise<Response> {
  return respond(
    async () => joinTable(currentSite(), (await params).id, arrivalOf(request), await jsonBody(request)),
    201,
  );
}
