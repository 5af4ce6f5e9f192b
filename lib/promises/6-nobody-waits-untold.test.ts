import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { watchTable } from "../commands/tables/look";
import { makeMoves } from "../commands/tables/play";
import { markSeen } from "../commands/tables/seat";
import { HOUR, MINUTE, SECOND } from "../model/time";
import { workOutbox } from "../runtime/jobs/outbox";
import { ADA, BEA, startWorld } from "../testing/world";

beforeEach(() => void vi.spyOn(console, "error").mockImplementation(() => {}));

/** Past any backoff, and before the first reminder. */
const HALF_A_DAY = 12 * HOUR;

async function tableWithBea() {
  const world = await startWorld();
  const table = await world.table({}, { email: BEA });
  return { world, table, mails: () => world.smtp.to(BEA).length };
}

async function watch(world, table, seat) {
  const hangUp = new AbortController();
  onTestFinished(() => hangUp.abort());
  await watchTable(world.site, table.id, table.as(seat), hangUp.signal).next();
}

test("someone who is away is mailed at once, and once, and the mover sees it", async () => {
  const { world, table, mails } = await tableWithBea();
  expect((await table.turn(0)).players[1].reach).toBe("mail-coming");
  await world.clock.pass();
  expect(mails()).toBe(1);
  expect((await table.look(0)).players[1].reach).toBe("mailed");

  await world.clock.pass(HALF_A_DAY);
  await workOutbox(world.site, SECOND);
  expect(mails()).toBe(1);
  expect((await table.load()).players[1].notice.dueAt).toBeNull();
});

test("half a turn mails nobody", async () => {
  const { world, table, mails } = await tableWithBea();
  await table.step();
  await world.clock.pass(HOUR);
  expect(mails()).toBe(0);
});

test("the mover is told when the other gets no mail", async () => {
  const { table } = await tableWithBea();
  await table.turn(0);
  expect((await table.turn(1)).players[0].reach).toBe("no-mail");
});

test("a page that listens but is not in use only delays the mail, by two minutes", async () => {
  const { world, table, mails } = await tableWithBea();
  await watch(world, table, 1);
  expect((await table.turn(0)).players[1].reach).toBe("watching");
  await world.clock.pass(2 * MINUTE - 1);
  expect(mails()).toBe(0);
  await world.clock.pass(1);
  expect(mails()).toBe(1);
});

test.each([
  ["shown the move makes it needless", 0, 0],
  ["shown only the table before it does not", -1, 1],
])("a page in use that has %s", async (_, lag, expected) => {
  const { world, table, mails } = await tableWithBea();
  await watch(world, table, 1);
  const { version } = await table.turn(0);
  await markSeen(world.site, table.id, table.as(1), version + lag);
  await world.clock.pass(HOUR);
  expect(mails()).toBe(expected);
});

test("brisk play sends no mail after the first, until someone stops", async () => {
  const { world, table, mails } = await tableWithBea();
  for (let turn = 0; turn < 11; turn++) {
    await table.turn(turn % 2);
    await world.clock.pass(30 * SECOND);
  }
  expect(mails()).toBe(1);
  await world.clock.pass(90 * SECOND);
  expect(mails()).toBe(2);
});

test("if the instance dies after its answer, one of the later requests sends the mail", async () => {
  const { world, table, mails } = await tableWithBea();
  await table.turn(0);
  world.clock.crash();
  await workOutbox(world.instance(), SECOND);
  expect(mails()).toBe(0);

  await world.clock.pass(3 * MINUTE);
  await Promise.all([1, 2, 3, 4].map(() => workOutbox(world.instance(), SECOND)));
  expect(mails()).toBe(1);
});

test("a short outage is ridden out by the request that made the move", async () => {
  const { world, table, mails } = await tableWithBea();
  world.smtp.isDown = true;
  await table.turn(0);
  await world.clock.pass(10 * SECOND);
  expect((await table.look(1)).you.mail.trouble).toBe("failing");
  expect((await table.look(0)).players[1].reach).toBe("mail-delayed");

  world.smtp.isDown = false;
  await world.clock.pass(10 * SECOND);
  expect(mails()).toBe(1);
  expect((await table.look(1)).you.mail.trouble).toBeNull();
});

test("a long outage over many turns backs off, and ends in one mail by the daily cron", async () => {
  const { world, table, mails } = await tableWithBea();
  world.smtp.isDown = true;
  for (let turn = 0; turn < 13; turn++) {
    await table.turn(turn % 2);
    await world.clock.pass(HOUR);
  }
  expect(await workOutbox(world.site, SECOND)).toMatchObject({ tried: 1 });
  expect(await workOutbox(world.site, SECOND)).toMatchObject({ tried: 0 });

  world.smtp.isDown = false;
  await world.clock.pass(HALF_A_DAY);
  await workOutbox(world.site, SECOND);
  expect(mails()).toBe(1);
  expect(world.smtp.to(BEA)[0].text).toContain("31 cards left");
});

test("the cron works through a backlog, past a table that is gone and one that is damaged", async () => {
  const world = await startWorld();
  const tables = [];
  for (let index = 0; index < 12; index++) tables.push(await world.table({ email: `${index}${ADA}` }));
  world.clock.crash();
  const { keys } = world.site.store;
  await world.redis((redis) => redis.del(keys.table(tables[0].id)));
  await world.redis((redis) => redis.hset(keys.table(tables[1].id), "table", "{"));

  await world.clock.pass(HALF_A_DAY);
  expect(await workOutbox(world.site, MINUTE)).toMatchObject({ tried: 10 });
  expect(await world.redis((redis) => redis.zrangebyscore(keys.outbox, 0, world.clock.now() + HOUR))).toEqual(
    [tables[1].id],
  );
});

test("a move that was refused for want of any reply, yet made, is mailed by its repeat", async () => {
  const { world, table, mails } = await tableWithBea();
  const { turn, legalMoves } = await table.look(0);
  const send = () =>
    makeMoves(world.site, table.id, table.as(0), { turn, moves: [legalMoves[0], "draw deck"] });
  world.wire.afterRedis = ({ isWrite }) => isWrite && "drop";
  await expect(send()).rejects.toMatchObject({ code: "unavailable" });
  world.wire.afterRedis = null;
  await send();
  await world.clock.pass(3 * MINUTE);
  expect(mails()).toBe(1);
});

test("notices outlast a deploy that lacks the mail settings", async () => {
  const { world, table, mails } = await tableWithBea();
  await table.turn(0);
  world.clock.crash();
  await world.clock.pass(HALF_A_DAY);
  await workOutbox({ ...world.site, mail: null }, SECOND);
  await world.cronAfter(MINUTE);
  expect(mails()).toBe(1);
});

test("a page that shows one seat cannot call off the mail of another", async () => {
  const { world, table } = await tableWithBea();
  const { version } = await table.turn(0);
  await markSeen(world.site, table.id, { ...table.as(1), shownSeat: 0 }, version);
  expect((await table.look(1)).you.hasUnseenNews).toBe(true);
});

test("a newcomer who is to start is mailed at once, so that she has a link to her seat", async () => {
  const world = await startWorld();
  await world.table({ starter: 1 }, { email: BEA });
  await world.clock.pass();
  expect(world.smtp.to(BEA)[0].text).toContain("Your game with Ada has begun.");
});
