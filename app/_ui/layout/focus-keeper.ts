"use client";

import { useEffect } from "react";

function lineage(element: HTMLElement | null): HTMLElement[] {
  return element ? [element, ...lineage(element.parentElement)] : [];
}

/**
 * When the focused control is taken off the page, a keyboard or screen reader is thrown back to the top. This
 * puts the focus on what is left around it, or on the `data-landing` in that, which says what comes next.
 */
export function FocusKeeper(): null {
  useEffect(() => {
    let focused: HTMLElement[] = [];
    const note = ({ target }: FocusEvent): void => {
      focused = target instanceof HTMLElement ? lineage(target) : [];
    };
    const observer = new MutationObserver(() => {
      if (focused[0]?.isConnected !== false || document.activeElement !== document.body) return;
      const around = focused.find(({ isConnected }) => isConnected);
      const landing = around?.querySelector<HTMLElement>("[data-landing]") ?? around;
      if (!landing || landing === document.body) return;
      if (landing.tabIndex < 0) landing.tabIndex = -1;
      landing.focus({ preventScroll: true });
    });
    document.addEventListener("focusin", note);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      document.removeEventListener("focusin", note);
      observer.disconnect();
    };
  }, []);
  return null;
}
