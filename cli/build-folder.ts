// An installed package cannot be built where it is: Next and Tailwind ignore source files under node_modules, and the
// folder may be read-only. So the source is copied to a build folder, and built there.
import { cpSync, existsSync, mkdirSync, readFileSync, realpathSync, renameSync } from "node:fs";
import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { z } from "zod";
import { fingerprint } from "../lib/model/secrets";
import { codeOf, Failure } from "./failure";
import { ROOT } from "./install.js";

const manifestSchema = z.object({ dependencies: z.record(z.string(), z.string()) });

/** Each installation gets its own folder in the user's cache. */
export function packageBuildFolder(): string {
  const cache = process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), ".cache");
  return resolve(cache, "postcards", fingerprint(ROOT));
}

/** Finds each dependency's real folder, since a package manager may nest, hoist or symlink it. */
export function dependencyFolders(): Map<string, string> {
  const { dependencies } = manifestSchema.parse(JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")));
  const searchPaths = createRequire(import.meta.url).resolve.paths("next") ?? [];
  return new Map(
    Object.keys(dependencies).map((name) => {
      const folder = searchPaths.map((path) => join(path, name)).find((folder) => existsSync(folder));
      if (!folder) throw new Failure(`The package ${name} is missing. Install Postcards again.`);
      return [name, realpathSync(folder)];
    }),
  );
}

function folderAbove(folder: string, others: readonly string[]): string {
  const holdsAll = others.every((other) => !relative(folder, other).startsWith(".."));
  return holdsAll ? folder : folderAbove(dirname(folder), others);
}

/** Empties the folder, copies these files of the package into it, and symlinks the dependencies. */
export function setUpBuildFolder(folder: string, files: readonly string[]): void {
  try {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new Failure(`Cannot build in ${folder} (${codeOf(error)}). Set XDG_CACHE_HOME to another folder.`);
  }
  for (const file of files) cpSync(join(ROOT, file), join(folder, file));

  const dependencies = dependencyFolders();
  for (const [name, target] of dependencies) {
    const symlink = join(folder, "node_modules", name);
    mkdirSync(dirname(symlink), { recursive: true });
    // On Windows a junction needs no special rights. Other systems make an ordinary symlink.
    symlinkSync(target, symlink, "junction");
  }

  // Turbopack does not follow a symlink out of its root, so the root must contain every dependency.
  const root = folderAbove(realpathSync(folder), [...dependencies.values()]);
  renameSync(join(folder, "next.config.js"), join(folder, "packaged.config.js"));
  writeFileSync(
    join(folder, "next.config.js"),
    `import config from "./packaged.config.js";
export default { ...config, turbopack: { ...config.turbopack, root: ${JSON.stringify(root)} } };\n`,
  );
}
