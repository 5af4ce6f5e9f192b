"use client";

import type { ReactNode } from "react";
import { describeTimeLeft } from "./spans";
import { useBrowser } from "../browser/use-browser";

/** By the browser's own clock, so it is right in a page that has been open for days. */
export function TimeLeft({ until }: { until: number }): ReactNode {
  return useBrowser(() => describeTimeLeft(until, Date.now()), "");
}
