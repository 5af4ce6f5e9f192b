import "../testing/refusals";
import { expect, test, vi } from "vitest";
import { lostCities } from "../../engine/lost-cities/game";
import { verify } from "../../engine/verify";
import { createTable } from "../commands/tables/create";
import { joinTable } from "../commands/tables/lobby";
import { getTable } from "../commands/tables/look";
import { getRecords } from "../commands/tables/rounds";
import { STORED_FORMAT } from "../store/format/codec";
import { startWorld, VISITOR } from "../testing/world";

test("a round is stored as its setup and its timed moves, and no hand", async () => {
  const world = await startWorld();
  const table = await world.table({ options: {} });
  await world.clock.pass(90_000);
  await table.send(0, "draw deck");

  expect((await table.load()).stage.round).toEqual({
    revision: 1,
    number: 1,
    options: { preset: "draw-first", handSize: 7 },
    players: 2,
    starter: 0,
    seed: expect.stringMatching(/^[0-9a-f]{64}$/),
    dealtAt: Date.UTC(2030, 0, 1),
    moves: [[0, "draw deck", 90]],
  });
});

test("finished rounds lie apart, so a later move reads and writes no more than an early one", async () => {
  const world = await startWorld();
  const table = await world.table({ match: { rounds: null } });
  const bytesOfThirdTurn = async () => {
    for (let step = 0; step < 4; step++) await table.step();
    world.wire.trips = [];
    await table.step();
    return world.wire.trips.reduce((bytes, { body, answer }) => bytes + body.length + answer.length, 0);
  };

  const early = await bytesOfThirdTurn();
  await table.playRound();
  await table.playRound();
  expect(await bytesOfThirdTurn()).toBeLessThan(early * 1.1);

  const records = await getRecords(world.site, table.id, {});
  const scores = records.map((record) => verify(record).scores);
  expect(records).toHaveLength(2);
  expect(records[0].seed).not.toBe(records[1].seed);
  expect((await table.look()).standings.points).toEqual(
    [0, 1].map((seat) => scores[0][seat] + scores[1][seat]),
  );
});

test("a round keeps the rules revision of its deal, and the next deal gets the new one", async () => {
  const world = await startWorld();
  const table = await world.table({ match: { rounds: 3 } });
  vi.spyOn(lostCities, "revision", "get").mockReturnValue(2);
  const deal = vi.spyOn(lostCities, "deal");
  await table.playRound();

  const [record] = await getRecords(world.site, table.id, {});
  const dealt = deal.mock.calls.map(
    ([{ seed, revision }]) => `${seed === record.seed ? "old" : "new"} ${revision}`,
  );
  expect([record.revision, new Set(dealt)]).toEqual([1, new Set(["old 1", "new 2"])]);
});

test("a lobby expires, and a table in play does not", async () => {
  const world = await startWorld();
  const { id } = await createTable(world.site, VISITOR, { game: "lost-cities", name: "Ada" });
  expect((await world.stored())[`table:${id}`].expiresAt).toBeGreaterThan(Date.now() + 29 * 86_400_000);
  await joinTable(world.site, id, VISITOR, { name: "Bea" });
  expect((await world.stored())[`table:${id}`].expiresAt).toBeNull();
});

test.each([
  ["format", (stored) => ({ ...stored, format: STORED_FORMAT + 1 })],
  [
    "option",
    (stored) => ({
      ...stored,
      stage: { is: "round", round: { ...stored.stage.round, options: { preset: "newer" } } },
    }),
  ],
  [
    "rules revision",
    (stored) => ({ ...stored, stage: { is: "round", round: { ...stored.stage.round, revision: 9 } } }),
  ],
])("a table of a newer %s is refused, untouched", async (_, change) => {
  const world = await startWorld();
  const table = await world.table();
  const newer = JSON.stringify(change({ format: STORED_FORMAT, ...(await table.load()) }));
  await world.redis((redis) => redis.hset(world.site.store.keys.table(table.id), "table", newer));
  const before = await world.stored();

  await expect(getTable(world.site, table.id, {})).rejects.toBeRefused(/newer release/);
  await expect(table.send(0, "draw deck")).rejects.toBeRefused(/newer release/);
  expect(await world.stored()).toEqual(before);
});
