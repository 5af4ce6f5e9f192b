import type { Env } from "../../lib/runtime/config";
import { configOf, PLACEHOLDER_STORE, portFrom, storeLocationOf } from "../settings";
import { note, ok, type Finding } from "./finding";

const SHORTEST_SECRET = 16;

/** The settings as the site will see them, once the local services have added theirs. */
function withLocalServices(env: Env): Env {
  if (env.VERCEL) return env;
  const bridge = storeLocationOf(env).is === "upstash" ? {} : PLACEHOLDER_STORE;
  return { ...env, ...bridge, CRON_SECRET: "generated", AUTH_SECRET: "generated" };
}

export function checkSettings(env: Env): Finding[] {
  portFrom(env.PORT);
  const { appUrl, mail, authSecret } = configOf(withLocalServices(env));
  const isLocal = ["localhost", "127.0.0.1"].includes(new URL(appUrl).hostname);
  const short = ["AUTH_SECRET", "CRON_SECRET"].filter(
    (name) => env[name] && env[name].length < SHORTEST_SECRET,
  );
  const notes = [
    mail && isLocal && "Links in mail will work only on this computer. Set APP_URL, or start with --lan.",
    !authSecret && "Signing in is off. To turn it on, set AUTH_SECRET to a long random text.",
    env.REDIS_URL &&
      !env.VERCEL &&
      storeLocationOf(env).is === "upstash" &&
      "REDIS_URL is not used, because Upstash is set too.",
    ...short.map((name) => `${name} is easy to guess. Make it ${SHORTEST_SECRET} random characters or more.`),
  ];
  return [
    ok(`All are well formed. Links start with ${appUrl}.`),
    ...notes.flatMap((text) => (text ? [note(text)] : [])),
  ];
}
