#!/usr/bin/env node
import { ensureInstalled } from "./install.js";

ensureInstalled({ forTests: false });
const { register } = await import("tsx/esm/api");
register({ tsconfig: false });
const { main } = await import("./main");
await main(process.argv.slice(2));
