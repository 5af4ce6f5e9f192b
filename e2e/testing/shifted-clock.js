// Loaded into a test's server, so that the product needs no way to change its own clock.
import { existsSync, readFileSync } from "node:fs";

const realNow = Date.now;
let shift = 0;
Date.now = () => realNow() + shift;

setInterval(() => {
  const asked = existsSync("clock") ? Number(readFileSync("clock", "utf8")) : 0;
  if (asked > shift) console.log(`clock ${(shift = asked)}`);
}, 50).unref();
