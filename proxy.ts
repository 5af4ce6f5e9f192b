import { NextResponse, type NextRequest } from "next/server";
import { statesTooMuch, tooLarge } from "@/app/_http/body";
import { errorResponse } from "@/app/_http/errors";
import { isFromElsewhere, pagePolicy } from "@/app/_http/page-policy";
import { Refusal } from "@/lib/model/refusal";
import { newSecret } from "@/lib/random";

/** Runs before each page. Only pages accept a write on the strength of a cookie, so only they need the origin check. */
export function proxy(request: NextRequest): Response {
  if (request.method !== "GET" && request.method !== "HEAD") {
    // Next would refuse both too, but as faults of ours.
    if (isFromElsewhere(request.headers)) {
      return errorResponse(new Refusal("other-origin"));
    }
    if (statesTooMuch(request)) return errorResponse(tooLarge());
  }

  const policy = pagePolicy(newSecret());
  // Next reads the nonce from the request, and puts it on its scripts.
  const headers = new Headers(request.headers);
  headers.set("Content-Security-Policy", policy);
  return NextResponse.next({ request: { headers }, headers: { "Content-Security-Policy": policy } });
}

// Not for the API, files, one-click unsubscribing, or what a page of ours fetches: moves and streams pay nothing.
// Next reads these as literals, so the pattern stands twice.
export const config = {
  matcher: [
    {
      source: "/((?!api/|_next/|u/[^/]+$|.*\\.\\w+$).*)",
      missing: [{ type: "header", key: "sec-fetch-site", value: "same-origin" }],
    },
    {
      source: "/((?!api/|_next/|u/[^/]+$|.*\\.\\w+$).*)",
      missing: [{ type: "header", key: "sec-fetch-dest", value: "empty" }],
    },
  ],
};
