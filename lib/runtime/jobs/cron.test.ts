import { beforeEach, expect, test, vi } from "vitest";
import { range } from "../../../engine/lists";
import { chooseMailMode } from "../../commands/people/settings";
import { HOUR, MINUTE, SECOND } from "../../model/time";
import { ADA, startWorld } from "../../testing/world";
import { runCron } from "./cron";

beforeEach(() => void vi.spyOn(console, "error").mockImplementation(() => {}));

/** Tables whose first mail is overdue, because the instance that opened them died. */
async function backlog(count, settings) {
  const world = await startWorld(settings);
  for (const index of range(count)) await world.table({ email: `${index}${ADA}` });
  world.clock.crash();
  await world.clock.pass(HOUR);
  return world;
}

/** Calls the cron and lets time pass. Returns its answer, if that has come by then. */
async function cronWithin(world, milliseconds) {
  let answer;
  world.clock.schedule(async () => void (answer = await runCron(world.site)));
  await world.clock.pass(milliseconds);
  return answer;
}

test("the cron logs in only a few times at once, and spaces its mails", async () => {
  const world = await backlog(9, { MAILS_PER_SECOND: undefined });
  const starts = [];
  const { mail } = world.site;
  let [open, mostOpen] = [0, 0];
  world.site.mail = {
    send(...letter) {
      starts.push(Date.now());
      mostOpen = Math.max(mostOpen, ++open);
      return mail.send(...letter).finally(() => open--);
    },
  };
  expect(await cronWithin(world, 0)).toEqual({ tried: 9, left: 0 });
  expect(mostOpen).toBeLessThanOrEqual(4);
  // A slow machine can only make this longer.
  expect(starts[8] - starts[0]).toBeGreaterThan(1.5 * SECOND);
});

test("it waits for its own first retries", async () => {
  const world = await backlog(3);
  world.smtp.isDown = true;
  const answered = cronWithin(world, 0);
  expect(await answered).toBeUndefined();
  world.smtp.isDown = false;
  await world.clock.pass(5 * SECOND);
  expect(world.smtp.mails).toHaveLength(3);
});

test("what it cannot get through counts as left, and is tried on after the answer", async () => {
  const world = await backlog(3);
  world.smtp.isDown = true;
  expect(await cronWithin(world, 20 * SECOND)).toEqual({ tried: 9, left: 3 });
  world.smtp.isDown = false;
  await world.clock.pass(MINUTE);
  expect(world.smtp.mails).toHaveLength(3);
});

test("a digest that is refused for a moment goes in the same call", async () => {
  const world = await startWorld();
  await chooseMailMode(world.site, { guest: "phone" }, { mode: "digest" });
  await world.table({ email: ADA, by: { guest: "phone" } });
  await world.clock.pass(7 * HOUR);
  world.smtp.isDown = true;
  await cronWithin(world, 0);
  world.smtp.isDown = false;
  await world.clock.pass(5 * SECOND);
  expect(world.smtp.mails).toHaveLength(1);
});
