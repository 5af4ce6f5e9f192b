import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** Whether a text has the shape of an id or a link's secret: 128 bits in hex. */
export function isSecret(text: string): boolean {
  return /^[0-9a-f]{32}$/.test(text);
}

/** A hash that stands for a text in a key or a stored table without giving it away. Shaped like a secret. */
export function fingerprint(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)).subarray(0, 16));
}

/** Compares hashes, so the time that it takes says nothing about how much of a guess was right. */
export function isSameSecret(offered: string, real: string): boolean {
  return fingerprint(offered) === fingerprint(real);
}
