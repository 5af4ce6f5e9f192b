import { beforeEach, describe, expect, test, vi } from "vitest";
import { fingerprint } from "../../model/secrets";
import { DAY, HOUR, MINUTE } from "../../model/time";
import { BEA, secretOf, startWorld, VISITOR } from "../../testing/world";
import { nudge } from "../tables/clock";
import { createTable } from "../tables/create";
import { getTable } from "../tables/look";
import { privateLink, setAddress } from "../tables/seat";
import { chooseMailMode, lookAtSettings } from "./settings";
import { enterAccount } from "./sign-in";
import { lookAtUnsubscribe, setUnsubscribed } from "./unsubscribe";

beforeEach(() => void vi.spyOn(console, "error").mockImplementation(() => {}));

const HOST = { guest: "host" };
const PHONE = { guest: "phone" };
const STRANGER = { guest: "stranger" };
const ACCOUNT = { account: fingerprint(BEA) };

async function start() {
  const world = await startWorld({ TABLES_PER_HOUR: "1000" });
  const later = async (work) => {
    const result = await work;
    await world.clock.pass(5 * MINUTE);
    return result;
  };
  return {
    world,
    /** A table at which it has just become Bea's turn. */
    async turnFor(by = PHONE) {
      const table = await world.table({ by: HOST }, { email: BEA, by });
      await later(table.turn(0));
      return table;
    },
    choose: (caller, mode) => later(chooseMailMode(world.site, caller, { mode })),
    unsubscribe: ({ unsubscribeLink }, unsubscribed, caller = {}) =>
      later(setUnsubscribed(world.site, caller, { secret: secretOf(unsubscribeLink), unsubscribed })),
    prove: (table, caller) =>
      later(
        table
          .load()
          .then(({ players }) =>
            privateLink(world.site, table.id, { ...caller, link: players[1].mailbox.link }),
          ),
      ),
    mailsFrom: (tables) =>
      tables.map(({ id }) => world.smtp.to(BEA).filter(({ text }) => text.includes(id)).length),
    /** What her menu says, and what her opponent reads. */
    said: async (table) => [(await table.look(1)).you.delivery.mail, (await table.look(0)).players[1].reach],
  };
}

describe("a guest's unsubscribe", () => {
  test.each([0, 1])(
    "is undone at both tables from the mail of table %i, and both turns are told",
    async (undoneFrom) => {
      const { world, turnFor, unsubscribe, mailsFrom, said } = await start();
      const tables = [await turnFor(), await turnFor()];
      const mails = [...world.smtp.mails];
      await unsubscribe(mails[0], true);
      for (const table of tables) for (const seat of [1, 0]) await table.turn(seat);
      await world.cronAfter(HOUR);
      expect([mailsFrom(tables), await said(tables[1])]).toEqual([
        [1, 1],
        ["unsubscribed", "no-mail"],
      ]);
      expect(await lookAtUnsubscribe(world.site, secretOf(mails[1].unsubscribeLink))).toEqual({
        isUnsubscribed: true,
        covers: "site",
      });

      await unsubscribe(mails[undoneFrom], false);
      expect(mailsFrom(tables)).toEqual([2, 2]);
    },
  );

  test("outlasts a move from an old mail, which confirms her address", async () => {
    const { world, turnFor, unsubscribe, prove, said } = await start();
    const tables = [await turnFor(), await turnFor()];
    await unsubscribe(world.smtp.mails[0], true);
    await prove(tables[0], PHONE);
    expect([(await said(tables[0]))[0], (await said(tables[1]))[0]]).toEqual([
      "unsubscribed",
      "unsubscribed",
    ]);
  });

  test("from a stranger's table leaves her own games alone", async () => {
    const { world, turnFor, unsubscribe, mailsFrom } = await start();
    await turnFor(STRANGER);
    await unsubscribe(world.smtp.mails[0], true);
    expect(mailsFrom([await turnFor(ACCOUNT), await turnFor(STRANGER)])).toEqual([1, 0]);
  });
});

describe("a digest", () => {
  async function unsubscribedFromDigest(caller) {
    const site = await start();
    const table = await site.world.table({}, { email: BEA, by: PHONE });
    await site.choose(PHONE, "digest");
    await table.turn(0);
    await site.world.cronAfter(7 * HOUR);
    await site.unsubscribe(site.world.smtp.mails[0], true, caller);
    for (const seat of [1, 0]) await table.turn(seat);
    await site.world.cronAfter(HOUR);
    expect(await site.said(table)).toEqual(["none", "no-mail"]);
    return { ...site, table };
  }

  test("that is stopped and started again tells the turn that waits", async () => {
    const { world, table, unsubscribe, mailsFrom, said } = await unsubscribedFromDigest({});
    await unsubscribe(world.smtp.mails[0], false);
    expect(await said(table)).toEqual(["digest", "digest"]);
    await world.cronAfter(23 * HOUR);
    expect(mailsFrom([table])).toEqual([2]);
  });

  test("that she stopped in her browser can be chosen there again", async () => {
    const { world, table, choose, mailsFrom } = await unsubscribedFromDigest(PHONE);
    await choose(PHONE, "digest");
    await world.cronAfter(23 * HOUR);
    expect(mailsFrom([table])).toEqual([2]);
  });

  test("that her mail program stopped stays so, as every page says, until she proves the address", async () => {
    const { world, table, choose, prove, said } = await unsubscribedFromDigest({});
    expect(await choose(PHONE, "digest")).toMatchObject({
      mode: "none",
      tables: [{ isOwn: false, plan: { mail: "none" } }],
    });
    expect(await said(table)).toEqual(["none", "no-mail"]);
    await prove(table, PHONE);
    expect([await said(table), (await lookAtSettings(world.site, PHONE)).mode]).toEqual([
      ["digest", "digest"],
      "digest",
    ]);
  });

  test("does not come to a guest who has since chosen no mail", async () => {
    const { world, turnFor, choose, said } = await start();
    await choose(PHONE, "digest");
    const table = await turnFor();
    await choose(PHONE, "none");
    expect(await said(table)).toEqual(["none", "no-mail"]);
    await world.cronAfter(2 * DAY);
    expect(world.smtp.mails).toEqual([]);
  });
});

test("an account's choice holds at a seat that merely has its address, and a stranger cannot change it either way", async () => {
  const { world, turnFor, choose, mailsFrom, said } = await start();
  await choose(ACCOUNT, "none");
  const typed = await turnFor(STRANGER);
  await choose(STRANGER, "each");
  expect([world.smtp.mails, await said(typed)]).toEqual([[], ["none", "no-mail"]]);

  await choose(ACCOUNT, "each");
  await choose(STRANGER, "none");
  expect(mailsFrom([typed, await turnFor(ACCOUNT)])).toEqual([1, 1]);
});

test("a friend who once moved from her forwarded mail does not choose for her address", async () => {
  const { world, turnFor, choose, prove, mailsFrom } = await start();
  await world.table({ email: "cy@example.com", by: STRANGER });
  await prove(await turnFor(), STRANGER);
  await choose(STRANGER, "none");
  expect(mailsFrom([await turnFor()])).toEqual([1]);
});

test("a nudge that can reach nobody is not used up", async () => {
  const { world } = await start();
  const table = await world.table({ starter: 1 });
  expect((await nudge(world.site, table.id, table.as(0))).you).toMatchObject({
    mayNudge: true,
    nudgeWouldReach: false,
  });
  await setAddress(world.site, table.id, table.as(1), { email: BEA });
  expect((await nudge(world.site, table.id, table.as(0))).you).toMatchObject({
    mayNudge: false,
    nudgeWouldReach: true,
  });
  await world.clock.pass();
  expect(world.smtp.mails.map(({ subject }) => subject.split(":")[0])).toEqual(["A nudge for you"]);
});

test("a bounce at one table is known at the others, and their turns are told once the address works", async () => {
  const { world, turnFor, mailsFrom } = await start();
  const quiet = await world.table({}, { email: BEA, by: PHONE });
  world.smtp.refuses = { RCPT: "550 5.1.1 No such user" };
  const tried = await turnFor();
  expect((await quiet.look(1)).you.delivery.trouble).toBe("bounced");
  world.smtp.refuses = {};
  await quiet.turn(0);
  await world.cronAfter(5 * MINUTE);
  expect(mailsFrom([quiet, tried])).toEqual([1, 1]);
});

describe("an address is proved once", () => {
  const isConfirmed = async (table) => (await table.look(1)).you.mail.confirmed;

  test("for all of that browser's tables, and the mail that the cap held back then goes", async () => {
    const { turnFor, prove, mailsFrom } = await start();
    const tables = [];
    while (tables.length < 7) tables.push(await turnFor());
    expect(mailsFrom(tables)).toEqual([1, 1, 1, 1, 1, 0, 0]);
    await prove(tables[0], PHONE);
    tables.push(await turnFor(), await turnFor(STRANGER));
    expect(mailsFrom(tables)).toEqual([1, 1, 1, 1, 1, 1, 1, 1, 0]);
  });

  test("and whoever typed it gains nothing when its owner clicks", async () => {
    const { turnFor, prove } = await start();
    await prove(await turnFor(STRANGER), PHONE);
    expect(await isConfirmed(await turnFor(STRANGER))).toBe(false);
  });

  test.each([
    ["her old seat's address", { email: BEA }],
    ["her account's, if her old seat had none", {}],
  ])("and a friend's new game tells her at %s", async (_, given) => {
    const { world, mailsFrom } = await start();
    const old = await world.table({ by: HOST }, { ...given, by: PHONE });
    await enterAccount(world.site, PHONE, BEA);
    const asked = { game: "draft", name: "Ada", friend: { table: old.id, seat: 1 } };
    const { id } = await createTable(world.site, { ...VISITOR, ...HOST }, asked);
    await world.clock.pass();
    expect([(await getTable(world.site, id, ACCOUNT)).you.mail.confirmed, mailsFrom([{ id }])]).toEqual([
      true,
      [1],
    ]);
  });
});
