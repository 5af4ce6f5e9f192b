import { request, type IncomingHttpHeaders } from "node:http";
import { text } from "node:stream/consumers";
import type { Seated } from "../../lib/commands/tables/act";
import type { TableView } from "../../lib/model/views/table-view";

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  body: string;
}

export interface Asking {
  token?: string;
  /** With a body, the request is a POST. */
  body?: unknown;
  headers?: Record<string, string>;
}

/** Avoids `fetch`, whose overhead would be added to both sides of each ratio and make it look better. */
export function send(url: string, { token, body, headers }: Asking = {}): Promise<Reply> {
  const options = {
    method: body === undefined ? "GET" : "POST",
    headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
  };
  return new Promise((resolve, reject) => {
    request(url, options, (response) => {
      const { statusCode: status = 0, headers } = response;
      text(response).then((body) => resolve({ status, headers, body }), reject);
    })
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}

/** Like `send`, but throws on an error status, which would spoil a measurement. */
export async function expectOk(url: string, asking?: Asking): Promise<Reply> {
  const reply = await send(url, asking);
  if (reply.status >= 400) throw new Error(`${url} answered ${reply.status}: ${reply.body.slice(0, 200)}`);
  return reply;
}

export interface Pair {
  id: string;
  tokens: string[];
}

/** A table of Lost Cities for Ada, who starts, and Bea. */
export async function seatPair(origin: string, order: object = {}, bea: object = {}): Promise<Pair> {
  const post = async (path: string, body: object): Promise<Seated> =>
    JSON.parse((await expectOk(`${origin}/api/v1/tables${path}`, { body })).body);
  const { id, token } = await post("", { game: "lost-cities", name: "Ada", starter: 0, ...order });
  return { id, tokens: [token, (await post(`/${id}/seats`, { name: "Bea", ...bea })).token] };
}

export async function look(origin: string, id: string, token?: string): Promise<TableView> {
  return JSON.parse((await expectOk(`${origin}/api/v1/tables/${id}`, { token })).body);
}
