import { headers } from "next/headers";
import type { ReactNode } from "react";
import { systemClock } from "@/lib/runtime/clock";

declare global {
  interface Window {
    /** How far the device's clock is behind the server's. */
    clockLag?: number;
    /** The buttons that were tapped before the page could respond. `EarlyInput` takes them. */
    earlyTaps?: Set<HTMLElement>;
  }
}

// A form that posts needs no script, so its button is left alone.
const HOLD_TAPS = `
self.earlyTaps = new Set();
addEventListener("click", (event) => {
  const button = self.earlyTaps && event.target.closest("button");
  if (!button || (button.type === "submit" && button.form?.method === "post")) return;
  event.stopPropagation();
  earlyTaps.add(button);
}, true);`;

/** What cannot wait for the script files, which may take many seconds on a phone. */
export async function FirstScript(): Promise<ReactNode> {
  const nonce = /'nonce-(\w+)'/.exec((await headers()).get("Content-Security-Policy") ?? "")?.[1];
  const script = `self.clockLag = ${systemClock.now()} - Date.now();${HOLD_TAPS}`;
  return <script nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: script }} />;
}
