import { isIP } from "node:net";

/** Stands for every caller whose address is not known. */
export const UNKNOWN_CLIENT = "unknown";
/** The computer that the site runs on. */
export const LOCAL_CLIENT = "local";

function groupsOf(ipv6: string): number[] {
  // A URL spells an address in one way only: in hex, with at most one gap.
  const spelt = new URL(`http://[${ipv6.replace(/%.*/, "")}]`).hostname.slice(1, -1);
  const [head = [], tail = []] = spelt.split("::").map((part) => part.split(":").filter(Boolean));
  const gap = Array<string>(8 - head.length - tail.length).fill("0");
  return [...head, ...gap, ...tail].map((group) => parseInt(group, 16));
}

/** Whom a limit counts. With IPv6 that is the /64 network, since one home can use every address in it. */
export function clientAt(address: string): string {
  const version = isIP(address);
  if (version === 0) return UNKNOWN_CLIENT;
  if (version === 4) return address.startsWith("127.") ? LOCAL_CLIENT : address;

  const groups = groupsOf(address);
  const hex = groups.map((group) => group.toString(16));
  if (hex.join(":") === "0:0:0:0:0:0:0:1") return LOCAL_CLIENT;
  if (hex.slice(0, 6).join(":") !== "0:0:0:0:0:ffff") return `${hex.slice(0, 4).join(":")}::/64`;
  return clientAt(
    groups
      .slice(6)
      .flatMap((group) => [group >> 8, group & 0xff])
      .join("."),
  );
}
