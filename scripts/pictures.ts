// Draws the README's screenshot, the link preview and the gallery of all screens again, from the running site.
import { ensureBuilt } from "../cli/build";
import { findBrowser } from "./browser";
import { runTool } from "./tools";

ensureBuilt();
const settings = { PICTURES: "1", BROWSER_PATH: (await findBrowser()) ?? undefined };
process.exitCode = runTool("playwright", ["test", "--project=pictures", ...process.argv.slice(2)], settings)
  ? 0
  : 1;
