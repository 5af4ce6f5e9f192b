import { readFileSync, writeFileSync } from "node:fs";
import loadWabt from "wabt";

// Assembles the networks' kernel, so that neither the server nor the browser needs an assembler or a file to fetch.

const KERNEL = "engine/lost-cities/computer/network/kernel";

const { parseWat } = await loadWabt();
const kernel = parseWat(`${KERNEL}.wat`, readFileSync(`${KERNEL}.wat`, "utf8"));
kernel.validate();
writeFileSync(`${KERNEL}.json`, `"${Buffer.from(kernel.toBinary({}).buffer).toString("base64")}"\n`);
