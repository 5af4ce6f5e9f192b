import { verify } from "../../engine/verify";
import { expect, shareServer, test } from "../testing/fixtures";

test("a client that sends only listed moves finishes a match, and its records verify", async ({ server }) => {
  const created = await server.api("/tables", {
    body: { game: "lost-cities", name: "123", match: { rounds: 3 } },
  });
  const { id, token } = created.body;
  expect(created).toMatchObject({ status: 201, body: { url: `${server.url}/t/${id}`, seat: 0 } });
  expect((await server.api(`/tables/${id}`)).body).toMatchObject({
    id,
    status: "open",
    seat: null,
    toAct: [],
    legalMoves: [],
  });

  const joined = await server.api(`/tables/${id}/seats`, { body: { name: "null" } });
  expect(joined).toMatchObject({ status: 201, body: { seat: 1 } });
  const table = server.tableAt(id, [token, joined.body.token]);
  const seals = new Set();
  for (let view = await table.look(); view.status !== "over"; view = await table.step()) seals.add(view.seal);

  const records = (await server.api(`/tables/${id}/records`)).body;
  expect(records.map(({ seal }) => seal)).toEqual([...seals]);
  expect(records.map(verify)).toMatchObject([{ over: true }, { over: true }, { over: true }]);
  expect((await table.look()).players).toMatchObject([{ name: "123" }, { name: "null" }]);
});

test("each kind of error has its status, a code and a message", async ({ server }) => {
  const {
    id,
    tokens: [ada, bea],
    look,
  } = await server.table();
  const { turn, version } = await look(0);
  const moves = `/tables/${id}/moves`;
  const cases = [
    [400, "/tables", { body: "{" }],
    [400, "/tables", { body: [] }],
    [400, "/tables", { body: { game: "lost-cities", name: "Ada" }, headers: { "Idempotency-Key": "1" } }],
    [400, moves, { token: ada, body: { turn, moves: [] } }],
    [401, moves, { body: { turn, moves: ["draw deck"] } }],
    [401, `/tables/${id}`, { token: "wrong" }],
    [401, `/tables/${id}/resign`, { method: "POST", headers: { Cookie: `seat=${ada}` } }],
    [404, `/tables/${"0".repeat(32)}`, {}],
    [404, "/tables/outbox/records", {}],
    [409, `/tables/${id}/seats`, { body: { name: "Cy" } }],
    [409, moves, { token: ada, body: { turn: "old", moves: ["draw deck"] } }],
    [413, "/tables", { body: { name: "x".repeat(40_000) } }],
    [422, moves, { token: ada, body: { turn, moves: ["draw deck"] } }],
    [422, moves, { token: bea, body: { turn: (await look(1)).turn, moves: ["draw deck"] } }],
    [422, `/tables/${id}/end`, { token: ada, method: "POST" }],
  ];
  for (const [status, path, request] of cases) {
    expect(await server.api(path, request), `${status} ${path}`).toMatchObject({
      status,
      body: {
        error: { code: expect.stringMatching(/^[a-z-]+$/), message: expect.stringMatching(/\w+ \w+/) },
      },
    });
  }
  expect((await look(0)).version).toBe(version);
});

test.describe("with a limit and a cron secret set", () => {
  const sharedServer = shareServer(() => ({ TABLES_PER_HOUR: "1", CRON_SECRET: "tick" }));

  test("too many tables get 429 with Retry-After, whatever address the caller claims", async () => {
    const server = sharedServer();
    const create = (claimed) =>
      server.api("/tables", {
        body: { game: "lost-cities", name: "Ada" },
        headers: { "X-Forwarded-For": claimed },
      });
    expect((await create("192.0.2.1")).status).toBe(201);
    const refused = await create("192.0.2.2");
    expect(refused.status).toBe(429);
    expect(Number(refused.headers.get("Retry-After"))).toBeGreaterThan(3000);
  });

  test("the cron route wants its secret", async () => {
    const server = sharedServer();
    const statusWith = async (secret) =>
      (await fetch(`${server.url}/api/cron`, { headers: { Authorization: `Bearer ${secret}` } })).status;
    expect([await statusWith("tock"), await statusWith("tick")]).toEqual([401, 200]);
  });
});
