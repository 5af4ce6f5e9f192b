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

/** Each proxy appends its caller to X-Forwarded-For. So the client is the last address that is not a trusted proxy. */
function clientBehind(proxies: BlockList, { socket, headers }: IncomingMessage): string {
  const hops = String(headers["x-forwarded-for"] ?? "").split(",");
  let client = socket.remoteAddress ?? "";
  for (const hop of hops.map((hop) => hop.trim()).reverse()) {
    if (!isIP(hop) || !proxies.check(client, familyOf(client))) break;
    client = hop;
  }
  return client;
}

async function refusalOf(request: IncomingMessage): Promise<Refusal | null> {
  if (!(await admitBody(request, MAX_BODY_BYTES))) return tooLarge();
  try {
    decodeURIComponent(request.url?.split("?")[0] ?? "");
    return null;
  } catch {
    // Next would answer 500 to a malformed percent escape.
    return new Refusal("damaged-path");
  }
}

/**
 * The HTTP server in front of Next, which does what Vercel's edge does: it sets the client's address, and rejects
 * requests that are too large, too slow or malformed.
 */
export function createGateway(site: RequestListener, trustedProxies: readonly string[]): Server {
  const proxies = rangesOf(trustedProxies);
  const handle = async (...[request, response]: Parameters<RequestListener>): Promise<void> => {
    request.headers["x-forwarded-for"] = clientBehind(proxies, request);
    const refusal = await refusalOf(request);
    if (!refusal) return site(request, response);
    const answer = errorResponse(refusal);
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
  };
  return createServer(
    { requestTimeout: TIME_TO_SEND, headersTimeout: TIME_TO_SEND, connectionsCheckingInterval: 5 * SECOND },
    (request, response) => void handle(request, response),
  );
}
