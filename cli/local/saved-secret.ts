import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newSeed } from "../../lib/random";

/** A secret setting that is generated once, and saved in a file of its name. */
export function savedSecret(folder: string, name: string): string {
  const file = join(folder, name);
  const saved = existsSync(file) ? readFileSync(file, "utf8").trim() : "";
  if (saved) return saved;
  const secret = newSeed();
  writeFileSync(file, secret, { mode: 0o600 });
  return secret;
}
