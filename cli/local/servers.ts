import { once } from "node:events";
import type { Server as HttpServer } from "node:http";
import type { Server } from "node:net";

export const LOOPBACK = "127.0.0.1";

/** How long open requests get to finish when a server closes, in milliseconds. Event streams never finish. */
const CLOSING_GRACE = 1000;

/** Returns the port, which the system picks when given 0. */
export async function listen(server: Server, port: number = 0, host: string = LOOPBACK): Promise<number> {
  await once(server.listen(port, host), "listening");
  const address = server.address();
  return typeof address === "object" && address ? address.port : port;
}

export async function close(server: HttpServer): Promise<void> {
  await new Promise<void>((resolve) => {
    const cutOff = setTimeout(() => {
      server.closeAllConnections();
      // That leaves upgraded sockets open, such as the one for hot reload, so the server may never report closing.
      resolve();
    }, CLOSING_GRACE);
    server.close(() => {
      clearTimeout(cutOff);
      resolve();
    });
  });
}
