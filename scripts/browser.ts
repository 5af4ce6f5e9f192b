import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { runTool } from "./tools";

const ON_PATH = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge"];
const ON_MAC = ["Google Chrome", "Chromium", "Microsoft Edge"];
const ON_WINDOWS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

function onPath(name: string): string[] {
  return (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
}

/** Chromium's headless build, which opens a page for a third of the CPU time. BROWSER_PATH overrides it. */
export function findHeadlessShell(): string | undefined {
  return process.env.BROWSER_PATH
    ? undefined
    : onPath("chromium-headless-shell").find((program) => existsSync(program));
}

function installedBrowser(): string | undefined {
  const { PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsFolders = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA];
  return [
    ...ON_PATH.flatMap(onPath),
    ...ON_MAC.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...ON_WINDOWS.flatMap((file) => windowsFolders.flatMap((folder) => (folder ? [join(folder, file)] : []))),
  ].find((program) => existsSync(program));
}

/** BROWSER_PATH, an installed Chrome, Chromium or Edge, or else Playwright's own. Null if there is none. */
export async function findBrowser(): Promise<string | null> {
  const installed = process.env.BROWSER_PATH || installedBrowser();
  if (installed) return installed;

  const { chromium } = await import("@playwright/test");
  const download = chromium.executablePath();
  if (!existsSync(download)) runTool("playwright", ["install", "--no-shell", "chromium"]);
  return existsSync(download) ? download : null;
}
