import { execFile } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual, promisify } from "node:util";
import { gzipSync } from "node:zlib";

const FOLDER = "e2e/empty-page";
const SAVED = `${FOLDER}/weight.json`;
const PACKAGES = ["next", "react", "react-dom"];

const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

export const weigh = (scripts) => scripts.reduce((bytes, script) => bytes + gzipSync(script).length, 0);

async function buildScripts() {
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1" };
  await promisify(execFile)(process.execPath, ["node_modules/next/dist/bin/next", "build", FOLDER], { env });
  const html = readFileSync(`${FOLDER}/.next/server/app/index.html`, "utf8");
  const scripts = [...html.matchAll(/<script src="\/_next\/([^"]+)"[^>]*>/g)]
    // Today's browsers do not fetch the polyfills.
    .filter(([tag]) => !/nomodule/i.test(tag))
    .map(([, path]) => readFileSync(`${FOLDER}/.next/${path}`));
  rmSync(`${FOLDER}/.next`, { recursive: true });
  return scripts;
}

/**
 * The bytes of gzipped script in an empty Next page. Measuring takes a build, so the figure is committed with the
 * versions that it holds for, and is measured again when the installed ones differ.
 */
export async function emptyPageWeight() {
  const versions = Object.fromEntries(
    PACKAGES.map((name) => [name, readJson(`node_modules/${name}/package.json`).version]),
  );
  const saved = readJson(SAVED);
  if (isDeepStrictEqual(saved.versions, versions)) return saved.bytes;

  const bytes = weigh(await buildScripts());
  writeFileSync(SAVED, `${JSON.stringify({ versions, bytes }, null, 2)}\n`);
  console.log(`Next or React has changed, so the empty page was weighed again. Commit ${SAVED}.`);
  return bytes;
}
