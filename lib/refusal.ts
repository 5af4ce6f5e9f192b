import type { ZodType } from "zod";
import { firstIssue } from "../engine/setup";
import { logFault } from "./log";
import { SECOND } from "./time";

export const STATUSES = {
  malformed: 400,
  unauthorized: 401,
  forbidden: 403,
  "not-found": 404,
  stale: 409,
  full: 409,
  "too-large": 413,
  illegal: 422,
  "too-many": 429,
  fault: 500,
  unavailable: 503,
  misconfigured: 503,
} as const;

export type RefusalCode = keyof typeof STATUSES;

interface Details {
  /** The input at fault. */
  field?: string;
  retryAfterSeconds?: number;
}

/** A request that changed nothing. Its message is written for the player, and safe to show. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly details: Details = {},
  ) {
    super(message);
  }

  get status(): number {
    return STATUSES[this.code];
  }
}

/** For a limit that has room again after `wait` milliseconds. */
export function tooMany(message: string, wait: number): Refusal {
  return new Refusal("too-many", message, { retryAfterSeconds: Math.ceil(wait / SECOND) });
}

/** Any other error may quote a seed or a secret, so its own words are never passed on. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  logFault("A request failed", error);
  return new Refusal("fault", "Something went wrong on our side. Please try again.");
}

export function parse<T>(schema: ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  // Our own messages name their subject. Zod's need the path.
  const message = issue?.code === "custom" ? issue.message : firstIssue(parsed.error);
  throw new Refusal("malformed", message, { field: issue?.path[0]?.toString() });
}
