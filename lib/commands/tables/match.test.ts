import "../../testing/refusals";
import { describe, expect, test } from "vitest";
import { soleHighest } from "../../../engine/lists";
import { verify } from "../../../engine/verify";
import { ADA, BEA, secretOf, startWorld, VISITOR } from "../../testing/world";
import { getTable } from "./look";
import { endMatch, rematch, resign } from "./play";
import { getRecords, lookAtRound } from "./rounds";
import { privateLink, revokeLinks } from "./seat";

test("three rounds are won on total points, and the leader starts the next", async () => {
  const world = await startWorld();
  const table = await world.table({ match: { rounds: 3 } });
  await table.playRound();
  const second = await table.look(0);
  expect(second.toAct).toEqual([soleHighest(second.standings.points) ?? 1]);
  expect([second.round.number, second.lastRound.number]).toEqual([2, 1]);

  await table.playRound();
  await table.playRound();
  const { status, ending, standings, toAct } = await table.look();
  expect({ status, toAct, winner: ending.winner }).toEqual({
    status: "over",
    toAct: [],
    winner: soleHighest(standings.points),
  });
  expect((await lookAtRound(world.site, table.id, table.as(0), 1)).round).toEqual(second.lastRound);
  await expect(table.send(0, "draw deck")).rejects.toBeRefused("The match is over.");
});

test("resigning loses the match, scores nothing and reveals the seed", async () => {
  const world = await startWorld();
  const table = await world.table();
  const { seal } = await table.turn(0);
  expect(await getRecords(world.site, table.id, {})).toEqual([]);

  const after = await resign(world.site, table.id, table.as(0));
  expect(after).toMatchObject({
    status: "over",
    ending: { by: "resignation", winner: 1 },
    standings: { points: [0, 0] },
  });
  expect(await resign(world.site, table.id, table.as(0))).toEqual(after);
  await expect(resign(world.site, table.id, table.as(1))).rejects.toBeRefused("The match is over.");

  const [record] = await getRecords(world.site, table.id, {});
  expect(record).toMatchObject({ seal, ended: { by: "resignation", seat: 0 } });
  expect(verify(record)).toMatchObject({ ok: true, over: false });
});

test("an open-ended match can be ended by a seat that has not moved in this round", async () => {
  const world = await startWorld();
  const table = await world.table({ match: { rounds: null } });
  await table.playRound();
  const {
    toAct: [mover],
    standings,
  } = await table.look();
  await table.step();

  await expect(endMatch(world.site, table.id, table.as(mover))).rejects.toBeRefused(/moved in this round/);
  const { ending } = await endMatch(world.site, table.id, table.as(1 - mover));
  expect(ending).toEqual({ by: "agreement", seat: 1 - mover, winner: soleHighest(standings.points) });
  expect((await getRecords(world.site, table.id, {})).map(({ ended }) => ended?.by)).toEqual([
    undefined,
    "agreement",
  ]);

  const fixed = await world.table();
  await expect(endMatch(world.site, fixed.id, fixed.as(0))).rejects.toBeRefused(/open-ended/);
});

test("a player with no address is asked after her first turn, and until she has moved in the next round", async () => {
  const world = await startWorld();
  const table = await world.table({ match: { rounds: 3 } }, { email: BEA });
  const asked = [];
  for (let step = 0; step < 6; step++) asked.push((await table.step()).you.askForAddress);
  expect(asked).toEqual([false, true, false, false, true, true]);
  await table.playRound();
  for (let step = 0; step < 4; step++) await table.step();
  expect((await table.look(0)).you.askForAddress).toBe(false);
});

describe("a rematch", () => {
  async function finished() {
    const world = await startWorld();
    const table = await world.table(
      { email: ADA, options: { preset: "six-colors", handSize: 6 } },
      { email: BEA },
    );
    await privateLink(world.site, table.id, { link: table.tokens[1], guest: "phone" });
    await resign(world.site, table.id, table.as(0));
    world.clock.crash();
    return { world, table, ask: (seat) => rematch(world.site, table.id, { ...VISITOR, ...table.as(seat) }) };
  }

  test("keeps the people, addresses, browsers and options, and the next seat starts", async () => {
    const { world, table, ask } = await finished();
    const { id } = await ask(0);
    expect((await table.look()).rematch).toBe(id);
    expect(await getTable(world.site, id, { guest: "phone" })).toMatchObject({
      seat: 1,
      toAct: [1],
      players: [{ name: "Ada", resigned: false }, { name: "Bea" }],
      options: { preset: "six-colors", handSize: 6 },
      you: { mail: { address: BEA } },
    });

    await world.clock.pass();
    const [mail] = world.smtp.to(BEA);
    expect(mail.text).toContain("Your rematch with Ada has begun.");
    expect((await getTable(world.site, id, { link: secretOf(mail.seatLink) })).seat).toBe(1);
  });

  test("that both ask for at once is one table", async () => {
    const { ask } = await finished();
    const [ada, bea] = await Promise.all([ask(0), ask(1)]);
    expect([bea.id, ada.seat, bea.seat]).toEqual([ada.id, 0, 1]);
  });

  test("loses its links and browsers too when the old table's are revoked", async () => {
    const { world, table, ask } = await finished();
    const { id, token } = await ask(1);
    await revokeLinks(world.site, table.id, { ...table.as(1), guest: "laptop" });
    const seatOf = async (caller) => (await getTable(world.site, id, caller)).seat;
    expect(await Promise.all([{ link: token }, { guest: "phone" }, { guest: "laptop" }].map(seatOf))).toEqual(
      [null, null, 1],
    );
  });

  test("is closed to the old table's link once the new links are revoked", async () => {
    const { world, ask } = await finished();
    const { id, token } = await ask(0);
    await revokeLinks(world.site, id, { token });
    await expect(ask(0)).rejects.toBeRefused(/replaced/);
  });
});
