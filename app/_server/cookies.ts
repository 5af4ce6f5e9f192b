import type { Site } from "@/lib/runtime/site";

export const GUEST_COOKIE = "guest";
export const SEAT_COOKIE = "seat";
export const SESSION_COOKIE = "session";

/** Secure only where the site is, or a browser on the home network would drop it. */
export function cookieOptions({ config }: Site): {
  path: string;
  httpOnly: true;
  sameSite: "lax";
  secure: boolean;
} {
  return { path: "/", httpOnly: true, sameSite: "lax", secure: config.appUrl.startsWith("https:") };
}
