import "../../testing/refusals";
import { expect, test } from "vitest";
import { isMistake } from "../../../engine/bartok/words";
import { verify } from "../../../engine/verify";
import { HOUR } from "../../model/time";
import { ADA, BEA, startWorld, VISITOR } from "../../testing/world";
import { getTable } from "./look";
import { endMatch, makeMoves, rematch, resign } from "./play";
import { getRecords } from "./rounds";
import { getChat } from "./talk";

const CY = "cy@example.com";

async function playUntil(table, isThere) {
  let view = await table.look();
  while (!isThere(view)) view = await table.step();
  return view;
}

test("simultaneous picks never collide, and only those with something new to do are mailed", async () => {
  const world = await startWorld();
  const table = await world.table(
    { game: "draft", players: 3, options: {}, email: ADA },
    { email: BEA },
    { email: CY },
  );
  const counts = () => [ADA, BEA, CY].map((address) => world.smtp.to(address).length);
  await world.clock.pass(HOUR);
  expect(counts()).toEqual([1, 1, 1]);

  const views = await Promise.all([0, 1, 2].map((seat) => table.look(seat)));
  const pick = ({ seat, turn, legalMoves }) =>
    makeMoves(world.site, table.id, table.as(seat), { turn, moves: [legalMoves[0]] });
  await Promise.all([pick(views[0]), pick(views[1])]);
  await world.clock.pass(HOUR);
  expect(counts()).toEqual([1, 1, 1]);

  expect(await pick(views[2])).toMatchObject({ toAct: [0, 1, 2], round: { view: { pick: 2 } } });
  await world.clock.pass(HOUR);
  expect(counts()).toEqual([2, 2, 1]);
});

test("a pack of one is picked for its player, and the record shows the pick", async () => {
  const world = await startWorld();
  const table = await world.table({ game: "draft", options: { packSize: 5 }, match: { wins: 1 } });
  for (let pick = 0; pick < 8; pick++) await table.step();
  expect((await table.look(0)).legalMoves.join()).not.toContain("pick");

  await playUntil(table, ({ status }) => status === "over");
  const [record] = await getRecords(world.site, table.id, {});
  expect(record.moves.filter(([, move]) => move.startsWith("pick"))).toHaveLength(10);
  expect(verify(record)).toMatchObject({ over: true, winner: (await table.look()).ending.winner });
});

test("a new rule is told to everyone, stands out for one round, and goes on to the rematch", async () => {
  const world = await startWorld();
  const addresses = [ADA, BEA, CY];
  const table = await world.table(
    { game: "draft", players: 3, options: { packSize: 5 }, email: ADA },
    { email: BEA },
    { email: CY },
  );
  const { choice } = await playUntil(table, ({ choice }) => choice?.about === "rule");
  world.clock.crash();
  await expect(table.send((choice.seat + 1) % 3, "rule none")).rejects.toBeRefused(/not your turn/);
  await expect(table.send(choice.seat, 'rule {"kind":"allow"}')).rejects.toBeRefused(/Every card/);
  await table.send(choice.seat, 'rule {"kind":"sets"}');

  await world.clock.pass(HOUR);
  for (const address of addresses)
    expect(world.smtp.to(address)[0].text).toContain("made a new rule: You may play several");
  expect((await table.step()).announcement).toMatch(/made a new rule/);
  expect((await playUntil(table, ({ choice }) => choice)).announcement).toBeNull();

  await endMatch(world.site, table.id, table.as(0));
  const { id } = await rematch(world.site, table.id, { ...VISITOR, ...table.as(0) });
  expect((await getTable(world.site, id, {})).options).toMatchObject({
    rules: [{ kind: "sets" }],
    makers: [choice.seat],
  });
});

test.each([
  ["draft", {}],
  ["bartok", { plain: true }],
])("in %s a stand-in plays on for whoever resigns, and cannot win the match", async (game, options) => {
  const world = await startWorld();
  const table = await world.table({ game, players: 3, options, match: { wins: 2 } });
  expect(await resign(world.site, table.id, table.as(0))).toMatchObject({
    status: "playing",
    legalMoves: [],
  });
  await expect(table.send(0, "draw")).rejects.toBeRefused(/have resigned/);

  const { ending, standings } = await playUntil(table, ({ status, toAct }) => {
    expect(toAct).not.toContain(0);
    return status === "over";
  });
  expect(ending.winner).not.toBe(0);
  expect(standings.wins[ending.winner]).toBe(2);
  expect((await getChat(world.site, table.id, table.as(1)))[0]).toMatchObject({
    is: "resignation",
    seat: 0,
  });
  for (const record of await getRecords(world.site, table.id, {})) expect(verify(record).over).toBe(true);
});

test("a stand-in makes no mistakes, and the last person left wins", async () => {
  const world = await startWorld();
  const table = await world.table({
    game: "bartok",
    players: 3,
    options: { rules: [{ kind: "say", phrase: "hi" }] },
  });
  const { round } = await resign(world.site, table.id, table.as(0));
  expect(round.view.events.map(isMistake)).toEqual([false]);
  expect((await resign(world.site, table.id, table.as(2))).ending).toEqual({
    by: "resignation",
    seat: 2,
    winner: 1,
  });
});
