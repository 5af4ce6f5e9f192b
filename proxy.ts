import { NextResponse, type NextRequest } from "next/server";
import { isFromElsewhere, pagePolicy } from "@/lib/api/browser-rules";
import { errorResponse, statesTooMuch, tooLarge } from "@/lib/api/http";
import { newSecret } from "@/lib/identity/secrets";
import { Refusal } from "@/lib/refusal";

/** Stands before the pages, which are all that takes a write by cookie. */
export function proxy(request: NextRequest): Response {
  if (request.method !== "GET" && request.method !== "HEAD") {
    // Next would refuse both too, but as faults of ours.
    if (isFromElsewhere(request.headers)) {
      return errorResponse(new Refusal("forbidden", "Only this site’s own pages can do that."));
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
