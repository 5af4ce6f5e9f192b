import { unstable_isUnrecognizedActionError as isUnrecognizedActionError } from "next/navigation";
import type { ErrorCode } from "@/lib/model/refusal";
import { SECOND } from "@/lib/model/time";

export interface Failure {
  ok: false;
  /** An "offline" request never left. An "unanswered" one may have been carried out. */
  code: ErrorCode | "offline" | "unanswered" | "outdated";
  message: string;
  /** The input at fault. */
  field?: string;
}

/** What a server action gives back. */
export type Answer<T> = { ok: true; value: T } | Failure;

const PATIENCE = 12 * SECOND;

const WORDS = {
  offline: "Nothing was sent. Check your connection, and try again.",
  unanswered: "No answer from the site, so we cannot tell if that worked. Try again.",
  outdated: "The site has been updated. Reload this page, and try again.",
};

/** Awaits a server action. A lost or hanging request, or a page from before a deploy, becomes a `Failure` too. */
export async function awaitAnswer<T>(
  action: Promise<Answer<T>>,
  patience: number = PATIENCE,
): Promise<Answer<T>> {
  const wasOnline = navigator.onLine;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<never>((_, giveUp) => {
    timer = setTimeout(() => {
      // Next sends one action at a time, so all later ones would wait behind this. Only a navigation ends that wait.
      history.replaceState(null, "", location.href);
      giveUp();
    }, patience);
  });
  try {
    return await Promise.race([action, timeout]);
  } catch (error) {
    // Action ids change with each build.
    const code = isUnrecognizedActionError(error) ? "outdated" : wasOnline ? "unanswered" : "offline";
    return { ok: false, code, message: WORDS[code] };
  } finally {
    clearTimeout(timer);
  }
}
