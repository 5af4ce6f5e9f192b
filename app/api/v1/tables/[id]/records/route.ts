import { bearer, respond, type TableRoute } from "@/app/_server/http";
import { currentSite } from "@/app/_server/site";
import { recordsOf } from "@/lib/tables/records";

export function GET(request: Request, { params }: TableRoute): Promise<Response> {
  return respond(async () => recordsOf(currentSite(), (await params).id, bearer(request)));
}
