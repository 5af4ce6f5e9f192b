import { openApi } from "@/app/api/v1/openapi.json/description";

/** Written once, by the build. */
export const dynamic = "force-static";

export function GET(): Response {
  // Open to any origin, so that an API explorer on another site can read it.
  return Response.json(openApi(), {
    headers: { "Access-Control-Allow-Origin": "*", "Cache-Control": "public, max-age=3600" },
  });
}
