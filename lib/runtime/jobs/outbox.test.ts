import { beforeEach, expect, test, vi } from "vitest";
import { range } from "../../../engine/lists";
import { resign } from "../../commands/tables/play";
import { HOUR, MINUTE, SECOND } from "../../model/time";
import { countDue } from "../../store/outbox";
import { ADA, startWorld } from "../../testing/world";
import { JOB_TIME_LIMIT } from "../clock";
import { workOutbox } from "./outbox";

beforeEach(() => void vi.spyOn(console, "error").mockImplementation(() => {}));

/** Tables whose first mail is overdue, because the instance that opened them died. */
async function backlog(count) {
  const world = await startWorld({ TABLES_PER_HOUR: "1000" });
  const tables = [];
  for (const index of range(count)) tables.push(await world.table({ email: `${index}${ADA}` }));
  world.clock.crash();
  await world.clock.pass(HOUR);
  return { world, tables, left: () => countDue(world.site.store, world.clock.now()) };
}

test("a backlog too long for one call is finished by the next, and each is mailed once", async () => {
  const { world, left } = await backlog(30);
  // Each mail takes a twentieth of the time that there is.
  let spent = 0;
  const slow = {
    ...world.site,
    clock: { ...world.clock, now: () => world.clock.now() + spent },
    mail: { send: (...mail) => world.site.mail.send(...mail).finally(() => (spent += JOB_TIME_LIMIT / 20)) },
  };
  expect([(await workOutbox(slow, JOB_TIME_LIMIT)).tried, await left()]).toEqual([20, 10]);

  await Promise.all([
    workOutbox(world.instance(), JOB_TIME_LIMIT),
    workOutbox(world.instance(), JOB_TIME_LIMIT),
  ]);
  expect(await left()).toBe(0);
  const told = world.smtp.mails.flatMap(({ recipients }) => recipients);
  expect(told.sort()).toEqual(
    range(30)
      .map((index) => `${index}${ADA}`)
      .sort(),
  );
});

test("a notice that met a failing Redis is tried again in a minute", async () => {
  const { world } = await backlog(1);
  world.wire.afterRedis = ({ body }) => body.includes("HMGET") && "drop";
  await workOutbox(world.site, 0);
  world.wire.afterRedis = null;
  await world.cronAfter(MINUTE);
  expect(world.smtp.mails).toHaveLength(1);
});

test("a mail that Redis failed to count toward its cap is tried again by the same request", async () => {
  const world = await startWorld();
  await world.table({ email: ADA });
  world.wire.afterRedis = ({ body }) => body.includes("quota:unconfirmed") && "drop";
  await world.clock.pass();
  world.wire.afterRedis = null;
  await world.clock.pass(5 * SECOND);
  expect(world.smtp.mails).toHaveLength(1);
});

test("a table that was put off although its mail had gone does not stay at the head of the outbox", async () => {
  const { world, tables, left } = await backlog(2);
  await resign(world.site, tables[1].id, tables[1].as(1));
  world.clock.crash();
  await world.clock.pass(HOUR);
  // The mail goes and that is recorded, but the instance never learns so.
  world.wire.afterRedis = ({ body }) => body.includes("mailed") && "drop";
  await workOutbox(world.site, 0);
  world.wire.afterRedis = null;

  await world.clock.pass(2 * HOUR);
  await workOutbox(world.site, 0);
  expect([await left(), world.smtp.mails.length]).toEqual([0, 2]);
  // The reminder of the table in play is still to come.
  await world.cronAfter(24 * HOUR);
  expect(world.smtp.mails).toHaveLength(3);
});
