import { unstable_isUnrecognizedActionError as isUnrecognizedActionError } from "next/navigation";
import type { ErrorCode } from "@/lib/model/refusal";

export interface Failure {
  ok: false;
  code: ErrorCode | "offline" | "outdated";
  message: string;
  /** The input at fault. */
  field?: string;
}

/** What a server action gives back. */
export type Answer<T> = { ok: true; value: T } | Failure;

/** Awaits a server action. A lost connection, or a page from before a deploy, becomes a `Failure` too. */
export async function awaitAnswer<T>(action: Promise<Answer<T>>): Promise<Answer<T>> {
  try {
    return await action;
  } catch (error) {
    // Action ids change with each build.
    return isUnrecognizedActionError(error)
      ? {
          ok: false,
          code: "outdated",
          message: "The site has been updated. Reload this page, and try again.",
        }
      : {
          ok: false,
          code: "offline",
          message: "No answer from the site. Check your connection, and try again.",
        };
  }
}
