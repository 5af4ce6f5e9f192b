import { expect, test } from "vitest";
import { HOUR } from "../../model/time";
import { ADA, BEA, secretOf, startWorld, VISITOR } from "../../testing/world";
import { chooseMailMode } from "../people/notification-settings";
import { getTable } from "./look";
import { rematch, resign } from "./play";
import { answerSeatRequest, answerTakeover, askForSeat } from "./recovery";
import { privateLink, revokeLinks, setAddress } from "./seat";

const OLD = { guest: "chat app" };
const NEW = { guest: "new browser" };

async function lostSeat(bea = {}) {
  const world = await startWorld();
  const table = await world.table({ email: ADA }, { ...bea, by: OLD });
  await world.clock.pass();
  const { site } = world;
  const look = (caller) => getTable(site, table.id, caller);
  const ask = (caller = NEW) => askForSeat(site, table.id, { ...VISITOR, ...caller }, { seat: 1 });
  const answer = async (seat, letIn) =>
    answerSeatRequest(site, table.id, table.as(seat), {
      code: (await look(NEW)).recovery.claims[0].code,
      letIn,
    });
  return { world, site, table, look, ask, answer };
}

test("a seat with an address is mailed a link at once, even if it takes no turn mail, and the asker gets nothing", async () => {
  const { world, site, look, ask } = await lostSeat({ email: BEA });
  await chooseMailMode(site, OLD, "none");
  expect(await ask()).toBe("mailed");
  await world.clock.pass();
  expect((await look({ link: secretOf(world.smtp.to(BEA)[0].seatLink) })).seat).toBe(1);
  expect(await look(NEW)).toMatchObject({ seat: null, recovery: { claims: [] } });

  await ask();
  await ask();
  await expect(ask()).rejects.toMatchObject({ code: "too-many" });
});

test("otherwise another seat lets the browser in by its code, and everyone is told", async () => {
  const { world, table, look, ask, answer } = await lostSeat();
  expect(await ask()).toBe("asked");
  await world.clock.pass(HOUR);
  expect(world.smtp.to(ADA).at(-1).text).toContain("asks to be let back into the seat of Bea");
  expect((await table.look(0)).recovery.claims).toEqual((await look(NEW)).recovery.claims);
  expect((await look({ guest: "someone else" })).recovery.claims).toEqual([]);

  await answer(1, true);
  expect((await look(NEW)).seat).toBeNull();
  await answer(0, true);
  expect(await look(NEW)).toMatchObject({ seat: 1, recovery: { takeover: null } });
  expect(await look(OLD)).toMatchObject({
    seat: 1,
    recovery: { takeover: { by: 0 } },
    you: { talk: { recent: [{ is: "let-in" }] } },
  });
});

test("a refusal lets nobody in", async () => {
  const { look, ask, answer } = await lostSeat();
  await ask();
  await answer(0, false);
  expect(await look(NEW)).toMatchObject({ seat: null, recovery: { claims: [] } });
});

test("the old browser can undo it, whatever the newcomer has done to keep the seat", async () => {
  const { site, table, look, ask, answer } = await lostSeat();
  await ask();
  await answer(0, true);
  for (const email of ["first@example.com", "second@example.com"])
    await setAddress(site, table.id, { ...VISITOR, ...NEW }, { email });
  const copied = { link: secretOf(await privateLink(site, table.id, NEW)) };
  await answerTakeover(site, table.id, NEW, { undo: false });
  expect((await look(OLD)).seat).toBeNull();

  expect(await answerTakeover(site, table.id, OLD, { undo: true })).toMatchObject({
    seat: 1,
    you: { mail: null },
  });
  expect([(await look(NEW)).seat, (await look(copied)).seat]).toEqual([null, null]);
});

test("undoing it reaches the rematches too, where the newcomer may have shut the owner out", async () => {
  const { site, table, ask, answer } = await lostSeat();
  await ask();
  await answer(0, true);
  const rematches = [];
  for (let id = table.id; rematches.length < 2;) {
    await resign(site, id, NEW);
    ({ id } = await rematch(site, id, { ...VISITOR, ...NEW }));
    await setAddress(site, id, { ...VISITOR, ...NEW }, { email: `${id}@example.com` });
    await revokeLinks(site, id, NEW);
    rematches.push({ id, link: secretOf(await privateLink(site, id, NEW)) });
  }

  await answerTakeover(site, table.id, OLD, { undo: true });
  for (const { id, link } of rematches) {
    expect(await getTable(site, id, OLD)).toMatchObject({ seat: 1, you: { mail: null } });
    expect((await getTable(site, id, { ...NEW, link })).seat).toBeNull();
  }
});
