"use client";

import { useEffect } from "react";

async function repeatEarlyInput(): Promise<void> {
  const taps = self.earlyTaps ?? [];
  delete self.earlyTaps;
  for (const radio of document.querySelectorAll<HTMLInputElement>("[type=radio]:checked:not([checked])")) {
    radio.checked = false;
    radio.click();
  }
  for (const option of document.querySelectorAll("[selected]:not(:checked)"))
    option.closest("select")?.dispatchEvent(new Event("change", { bubbles: true }));
  for (const button of taps) {
    // Each tap must find the page as the one before has left it.
    await new Promise((resolve) => setTimeout(resolve));
    button.click();
  }
}

/** React misses what is tapped or chosen before hydration, so this repeats it. */
export function EarlyInput(): null {
  useEffect(() => void repeatEarlyInput(), []);
  return null;
}
