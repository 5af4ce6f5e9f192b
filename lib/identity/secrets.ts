import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

/** 128 random bits. Hex, because chat apps cut a trailing "-" or "_" off a link. */
export function newSecret(): string {
  return randomBytes(16).toString("hex");
}

export function isSecret(text: string): boolean {
  return /^[0-9a-f]{32}$/.test(text);
}

export function newSeed(): string {
  return randomBytes(32).toString("hex");
}

/** Stands for a text in a key or a stored table without giving it away. Shaped like a secret. */
export function fingerprint(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}

export function isSameSecret(offered: string, real: string): boolean {
  return timingSafeEqual(Buffer.from(fingerprint(offered)), Buffer.from(fingerprint(real)));
}
