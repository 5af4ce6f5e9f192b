import { after } from "next/server";
import { readConfig, type Config } from "@/lib/config";
import { workOutbox } from "@/lib/notify/courier";
import { Refusal } from "@/lib/refusal";
import { createSite, type Site } from "@/lib/site";
import { MINUTE, SECOND, systemClock } from "@/lib/time";

/** Each sweep costs two commands, and no lease on a notice is shorter than this. */
const SWEEP_EVERY = MINUTE;
const SWEEP_FOR = 15 * SECOND;

let site: Site | undefined;
let lastSweep = 0;

/** The settings, or what is wrong with them. That is logged too, for whoever runs the site. */
export function configOrProblem(): Config | Refusal {
  try {
    return site?.config ?? readConfig(process.env);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(error.message);
    return error;
  }
}

/** The site, for a request that does nothing besides its own work. */
export function quietSite(): Site {
  const config = configOrProblem();
  if (config instanceof Refusal) throw config;
  return (site ??= createSite(config, systemClock, after));
}

/** The site, for a request that also looks for overdue mail after its answer. There is no other scheduler. */
export function currentSite(): Site {
  const current = quietSite();
  if (Date.now() - lastSweep > SWEEP_EVERY) {
    lastSweep = Date.now();
    current.afterAnswer(async () => void (await workOutbox(current, SWEEP_FOR)));
  }
  return current;
}
