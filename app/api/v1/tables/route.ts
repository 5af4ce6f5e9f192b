import { arrivalOf, jsonBody, respond } from "@/app/_server/http";
import { currentSite } from "@/app/_server/site";
import { createTable } from "@/lib/tables/create";

export function POST(request: Request): Promise<Response> {
  return respond(async () => createTable(currentSite(), arrivalOf(request), await jsonBody(request)), 201);
}
