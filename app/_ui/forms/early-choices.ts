"use client";

import { useEffect } from "react";

/** React hears nothing of a choice that was made before the page came alive. This makes each one again. */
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
