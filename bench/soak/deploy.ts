import { rmSync } from "node:fs";
import { join } from "node:path";
import { ensureBuilt } from "../../cli/build";
import { ROOT } from "../../cli/install.js";
import { startBridge } from "../../cli/local/bridge";
import { loadTable } from "../../lib/store/tables/tables";
import { newPhone, startBrowser, takeTurn, visit } from "../rig/browser";
import { seatPair } from "../rig/http";
import { startInstance } from "../rig/instance";
import { startRedis, storeAt } from "../rig/redis";
import type { Rig } from "../rig/rig";

/** Opens a tab, builds the site afresh behind it, and has that tab make its move. Returns what went wrong. */
export async function checkDeploy(rig: Rig): Promise<string[]> {
  const redis = rig.keep(await startBridge((await startRedis(rig)).backend));
  const { url, program } = await startInstance(rig, { redis });
  const { id, tokens } = await seatPair(url, { options: { preset: "published" } });
  const page = await newPhone(await startBrowser(rig));
  await visit(page, `${url}/t/${id}/s/${tokens[0]}`);

  await program.close();
  // Action ids come from a key that Next keeps with its cache, so a build from nothing has new ones.
  rmSync(join(ROOT, ".next"), { recursive: true });
  ensureBuilt();
  await program.start();

  const tries: { action: string; isKnown: boolean }[] = [];
  page.on("response", (response) => {
    const { "next-action": action } = response.request().headers();
    if (action && response.request().postData()?.includes("draw deck"))
      tries.push({ action, isKnown: !response.headers()["x-nextjs-action-not-found"] });
  });
  const isShown = await takeTurn(page, { drawFirst: false })
    .then(() => page.getByText("Their turn.").waitFor())
    .then(
      () => true,
      () => false,
    );

  const { stage } = (await loadTable(storeAt(redis), id)).table;
  const stored = stage.is === "round" ? stage.round.moves.length : 0;
  const [first, second] = tries;
  const findings = [
    (!first || first.isKnown || first.action === second?.action) &&
      "The new build knew the old action, so nothing was tested.",
    !isShown && "The tab did not show its move.",
    stored !== 2 && `${stored} halves of the turn are stored.`,
  ];
  return findings.filter((finding) => finding !== false);
}
