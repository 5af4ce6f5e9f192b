import { browserCaller } from "@/app/_server/browser";
import { respond, type TableRoute } from "@/app/_server/http";
import { currentSite } from "@/app/_server/site";
import { readTalk } from "@/lib/tables/talk";

export function GET(_: Request, { params }: TableRoute): Promise<Response> {
  return respond(async () => readTalk(currentSite(), (await params).id, await browserCaller()));
}
