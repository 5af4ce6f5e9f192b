import { errorResponse, PRIVATE } from "@/lib/api/http";
import type { Caller } from "@/lib/identity/caller";
import { Refusal } from "@/lib/refusal";
import type { Arrival } from "@/lib/tables/arrival";
import { admit, clientOf } from "./client";

export { errorResponse, jsonBody, PRIVATE } from "@/lib/api/http";

export interface TableRoute {
  params: Promise<{ id: string }>;
}

export async function respond(work: () => Promise<unknown>, status: number = 200): Promise<Response> {
  try {
    await admit();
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
  return { client: clientOf(headers), idempotencyKey: headers.get("idempotency-key") ?? undefined };
}
