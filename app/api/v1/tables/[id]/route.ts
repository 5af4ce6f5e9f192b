import { bearer, respond, type TableRoute } from "@/app/_server/http";
import { currentSite } from "@/app/_server/site";
import { lookAtTable } from "@/lib/tables/look";

export function GET(request: Request, { params }: TableRoute): Promise<Response> {
  return respond(async () => lookAtTable(currentSite(), (await params).id, bearer(request)));
}
