// Draws the README's screenshot and the link preview again, from the running site.
import { ensureBuilt } from "../cli/build";
import { findBrowser } from "./browser";
import { runTool } from "./tools";

ensureBuilt();
const settings = { PICTURES: "1", BROWSER_PATH: (await findBrowser()) ?? undefined };
process.exitCode = runTool("playwright", ["test", "--project=pictures"], settings) ? 0 : 1;
