// A page's content security policy, and the check on requests from other sites.

/** In a page's query, this turns its scripts off. It is a way on for someone whose browser cannot load them all. */
export const SCRIPTS_OFF = "scripts=off";

/**
 * Inline scripts run only with this page's nonce, and nothing comes from another site. Script files need no nonce, so
 * `instrumentation-client.ts` can still start the page on a host that fails to hand the nonce to Next.
 */
export function pagePolicy(nonce: string, query: string): string {
  // React's development build uses `eval` to show the server's stack traces.
  const scripts = `'self' 'nonce-${nonce}'${process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : ""}`;
  return [
    "default-src 'self'",
    `script-src ${query.includes(SCRIPTS_OFF) ? "'none'" : scripts}`,
    "worker-src 'self'",
    // A style attribute can carry no nonce.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

/** Whether another site's page sent this. A program that is no browser names no origin, and has nobody's cookies. */
export function isFromElsewhere(headers: Headers): boolean {
  const origin = headers.get("origin");
  if (origin === null) return ["cross-site", "same-site"].includes(headers.get("sec-fetch-site") ?? "");
  // A page cannot forge either header: it would need a CORS permission that we never give.
  const host = headers.get("x-forwarded-host")?.split(",")[0]?.trim() ?? headers.get("host");
  return !URL.canParse(origin) || new URL(origin).host !== host;
}
