"use client";

import { useEffect } from "react";

/** React misses a radio button or list that was changed before hydration, so this repeats each such change. */
export function EarlyChoices(): null {
  useEffect(() => {
    for (const radio of document.querySelectorAll<HTMLInputElement>("[type=radio]:checked:not([checked])")) {
      radio.checked = false;
      radio.click();
    }
    for (const option of document.querySelectorAll("[selected]:not(:checked)"))
      option.closest("select")?.dispatchEvent(new Event("change", { bubbles: true }));
  }, []);
  return null;
}
