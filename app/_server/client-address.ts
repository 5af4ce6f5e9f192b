/** Vercel sets this header itself, and so does `npm start`. Neither passes on a caller's own. */
export function clientAddress(headers: Pick<Headers, "get">): string {
  return headers.get("x-forwarded-for")?.split(",")[0]?.trim() ?? "unknown";
}
