import { arrivalOf, bearer, jsonBody, respond, type TableRoute } from "@/app/_server/http";
import { currentSite } from "@/app/_server/site";
import { readTalk, sendMessage } from "@/lib/tables/talk";

export function POST(request: Request, { params }: TableRoute): Promise<Response> {
  return respond(async () =>
    sendMessage(
      currentSite(),
      (await params).id,
      { ...arrivalOf(request), ...bearer(request) },
      await jsonBody(request),
    ),
  );
}

export function GET(request: Request, { params }: TableRoute): Promise<Response> {
  return respond(async () => readTalk(currentSite(), (await params).id, bearer(request)));
}
