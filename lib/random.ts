import "#server-only";
import { randomBytes } from "node:crypto";

/** 128 random bits. Hex, because chat apps cut a trailing "-" or "_" off a link. */
export function newSecret(): string {
  return randomBytes(16).toString("hex");
}

export function newSeed(): string {
  return randomBytes(32).toString("hex");
}
