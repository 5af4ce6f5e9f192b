import { isIP } from "node:net";
import ipaddr from "ipaddr.js";

/** Stands for every caller whose address is not known. */
export const UNKNOWN_CLIENT = "unknown";
/** The computer that the site runs on. */
export const LOCAL_CLIENT = "local";

/** Whom a limit counts. With IPv6 that is the /64 network, since one home can use every address in it. */
export function clientAt(text: string): string {
  if (!isIP(text)) return UNKNOWN_CLIENT;
  // The zone after "%" names one of this computer's interfaces, and says nothing about the client.
  const address = ipaddr.process(text.replace(/%.*/, ""));
  if (address.range() === "loopback") return LOCAL_CLIENT;
  if (address.kind() === "ipv4") return address.toString();
  return `${address.toNormalizedString().split(":", 4).join(":")}::/64`;
}
