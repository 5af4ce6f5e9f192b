import { createServer, type IncomingMessage, type RequestListener, type Server } from "node:http";
import { BlockList, isIP } from "node:net";
import { MAX_BODY_BYTES, tooLarge } from "../../app/_http/body";
import { errorResponse } from "../../app/_http/errors";
import { Refusal } from "../../lib/model/refusal";
import { SECOND } from "../../lib/model/time";
import { admitBody } from "./body-limit";

const TIME_TO_SEND = 30 * SECOND;

const familyOf = (address: string): "ipv4" | "ipv6" => (isIP(address) === 6 ? "ipv6" : "ipv4");

function rangesOf(proxies: readonly string[]): BlockList {
  const ranges = new BlockList();
  for (const [address = "", bits] of proxies.map((proxy) => proxy.split("/"))) {
    if (bits) ranges.addSubnet(address, Number(bits), familyOf(address));
    else ranges.addAddress(address, familyOf(address));
  }
  return ranges;
}

/** Each proxy adds its own caller at the end. So from the end, the first that is no proxy of ours is the client. */
function clientBehind(proxies: BlockList, { socket, headers }: IncomingMessage): string {
  const hops = String(headers["x-forwarded-for"] ?? "").split(",");
  let client = socket.remoteAddress ?? "";
  for (const hop of hops.map((hop) => hop.trim()).reverse()) {
    if (!isIP(hop) || !proxies.check(client, familyOf(client))) break;
    client = hop;
  }
  return client;
}

async function whyNotEnter(request: IncomingMessage): Promise<Refusal | null> {
  if (!(await admitBody(request, MAX_BODY_BYTES))) return tooLarge();
  try {
    decodeURIComponent(request.url?.split("?")[0] ?? "");
    return null;
  } catch {
    // Next would answer 500.
    return new Refusal("damaged-path");
  }
}

/** Stands where a host's edge would: it names the client, and turns away what is too large, too slow or garbled. */
export function frontDoor(site: RequestListener, trustedProxies: readonly string[]): Server {
  const proxies = rangesOf(trustedProxies);
  const enter = async (...[request, response]: Parameters<RequestListener>): Promise<void> => {
    request.headers["x-forwarded-for"] = clientBehind(proxies, request);
    const refusal = await whyNotEnter(request);
    if (!refusal) return site(request, response);
    const answer = errorResponse(refusal);
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
  };
  return createServer(
    { requestTimeout: TIME_TO_SEND, headersTimeout: TIME_TO_SEND, connectionsCheckingInterval: 5 * SECOND },
    (request, response) => void enter(request, response),
  );
}
