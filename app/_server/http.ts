import type { Caller } from "@/lib/identity/caller";
import { asRefusal, Refusal } from "@/lib/refusal";
import type { Arrival } from "@/lib/tables/arrival";
import { clientAddress } from "./client-address";

const MAX_BODY_BYTES = 32 * 1024;

export const PRIVATE = { "Cache-Control": "private, no-store" };

export interface TableRoute {
  params: Promise<{ id: string }>;
}

export function errorResponse(error: unknown): Response {
  const { status, code, message, details } = asRefusal(error);
  const headers = new Headers(PRIVATE);
  if (details.retryAfterSeconds !== undefined) headers.set("Retry-After", String(details.retryAfterSeconds));
  if (status === 401) headers.set("WWW-Authenticate", "Bearer");
  return Response.json({ error: { code, message } }, { status, headers });
}

export async function respond(work: () => Promise<unknown>, status: number = 200): Promise<Response> {
  try {
    return Response.json(await work(), { status, headers: PRIVATE });
  } catch (error) {
    return errorResponse(error);
  }
}

/** Cookies count for nothing in the API, so no other site can act through a player's browser. */
export function bearer({ headers }: Request): Caller {
  const authorization = headers.get("authorization");
  if (authorization === null) return {};
  const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
  if (!token) throw new Refusal("unauthorized", 'Send the token as "Authorization: Bearer TOKEN".');
  return { token };
}

export function arrivalOf({ headers }: Request): Arrival {
  return { client: clientAddress(headers), idempotencyKey: headers.get("idempotency-key") ?? undefined };
}

export async function jsonBody(request: Request): Promise<unknown> {
  const tooLarge = new Refusal("too-large", `A request can hold ${MAX_BODY_BYTES / 1024} kB at most.`);
  if (Number(request.headers.get("content-length")) > MAX_BODY_BYTES) throw tooLarge;

  // Counted as it comes, because a chunked body states no length.
  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = request.body?.getReader();
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    size += chunk.value.length;
    if (size > MAX_BODY_BYTES) throw tooLarge;
    chunks.push(chunk.value);
  }
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks)));
  } catch {
    throw new Refusal("malformed", "The request's body must be JSON, in UTF-8.");
  }
}
