import { bearer, jsonBody, respond, type TableRoute } from "@/app/_server/http";
import { currentSite } from "@/app/_server/site";
import { makeMoves } from "@/lib/tables/move";

export function POST(request: Request, { params }: TableRoute): Promise<Response> {
  return respond(async () =>
    makeMoves(currentSite(), (await params).id, bearer(request), await jsonBody(request)),
  );
}
