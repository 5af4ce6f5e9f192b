import "../../testing/refusals";
import { describe, expect, test } from "vitest";
import { fingerprint } from "../../model/secrets";
import { DAY, MINUTE } from "../../model/time";
import { ADA, BEA, secretOf, startWorld, VISITOR } from "../../testing/world";
import { createTable } from "../tables/create";
import { cancelTable } from "../tables/lobby";
import { getTable } from "../tables/look";
import { rematch, resign } from "../tables/play";
import { privateLink, revokeLinks } from "../tables/seat";
import { deleteAccount } from "./delete-account";
import { friendsOf, setBlocked } from "./friends";
import { myGames } from "./my-games";
import { answerOffer, offersTo } from "./offers";
import { profileOf } from "./settings";
import { enterAccount, lookAtSignIn, mailSignInLink, spendSignInCode } from "./sign-in";

const HOST = { ...VISITOR, guest: "host" };
const PHONE = { ...VISITOR, guest: "phone" };
const LAPTOP = { ...VISITOR, guest: "laptop" };
const ACCOUNT = { ...LAPTOP, account: fingerprint(BEA) };

const start = () => startWorld({ AUTH_SECRET: "secret", TABLES_PER_HOUR: "1000" });
const newGame = (world, table, caller = HOST) =>
  createTable(world.site, caller, { game: "draft", name: "Ada", friend: { table: table.id, seat: 1 } });

test("a name and an address are typed once, also in a browser that came by mail, and the computer's guest is no name", async () => {
  const world = await start();
  await createTable(world.site, PHONE, { game: "draft", name: "Guest", computers: ["beginner"] });
  expect(await profileOf(world.site, PHONE)).toBeNull();

  const table = await world.table({ starter: 1 }, { email: BEA, by: PHONE });
  await world.table({}, { name: "Beatrix", by: PHONE });
  await world.clock.pass();
  await privateLink(world.site, table.id, { ...LAPTOP, link: secretOf(world.smtp.to(BEA)[0].seatLink) });
  expect([await profileOf(world.site, PHONE), await profileOf(world.site, LAPTOP)]).toMatchObject([
    { name: "Beatrix", address: BEA },
    { name: "Bea", address: BEA },
  ]);
});

describe("a sign-in code", () => {
  async function mailed() {
    const world = await start();
    await mailSignInLink(world.site, PHONE, { email: BEA });
    const { text } = world.smtp.to(BEA)[0];
    return { world, code: text.match(/code (\d{6})\b/)[1], secret: text.match(/sign-in\/(\w+)/)[1] };
  }

  test("works once, as it is pasted, where it was asked for, and uses up the link", async () => {
    const { world, code, secret } = await mailed();
    await expect(spendSignInCode(world.site, LAPTOP, code)).rejects.toBeRefused(/not the code/);
    expect(await spendSignInCode(world.site, PHONE, ` ${code.slice(0, 3)} ${code.slice(3)}\n`)).toMatchObject(
      { address: BEA },
    );
    await expect(spendSignInCode(world.site, PHONE, code)).rejects.toBeRefused(/not the code/);
    expect(await lookAtSignIn(world.site, secret)).toBeNull();
  });

  test("gets five tries, after which the link still works", async () => {
    const { world, code, secret } = await mailed();
    for (let tries = 0; tries < 5; tries++)
      await expect(spendSignInCode(world.site, PHONE, "1")).rejects.toBeRefused(/not the code/);
    await expect(spendSignInCode(world.site, PHONE, code)).rejects.toMatchObject({ code: "too-many" });
    expect(await lookAtSignIn(world.site, secret)).toBe(BEA);
  });
});

test("signing in offers the seats where her address was typed, to take or to disown", async () => {
  const world = await start();
  const hers = await world.table({}, { email: BEA, by: PHONE });
  await world.clock.pass(MINUTE);
  const strangers = await world.table({}, { name: "Mallory", email: BEA, by: { guest: "stranger" } });
  expect(await offersTo(world.site, ACCOUNT)).toMatchObject([
    { id: strangers.id, names: ["Ada", "Mallory"] },
    { id: hers.id, seat: 1 },
  ]);

  await answerOffer(world.site, hers.id, { account: fingerprint(ADA) }, { seat: 1, isMine: true });
  await answerOffer(world.site, hers.id, ACCOUNT, { seat: 0, isMine: true });
  expect((await hers.load()).players.map(({ ties }) => ties.length)).toEqual([0, 1]);

  await answerOffer(world.site, hers.id, ACCOUNT, { seat: 1, isMine: true });
  await answerOffer(world.site, strangers.id, ACCOUNT, { seat: 1, isMine: false });
  expect((await myGames(world.site, ACCOUNT, "live", 1)).games).toMatchObject([{ table: { id: hers.id } }]);
  expect([await offersTo(world.site, ACCOUNT), (await strangers.look(1)).you.mail]).toEqual([[], null]);
});

test("a friend is one row through a change of browser, revoked links and signing in", async () => {
  const world = await start();
  await world.table({ by: HOST }, { by: PHONE });
  const moved = await world.table({ by: HOST }, { by: PHONE });
  await revokeLinks(world.site, moved.id, { ...LAPTOP, link: moved.tokens[1] });
  await world.table({ by: HOST }, { by: LAPTOP });
  await enterAccount(world.site, LAPTOP, BEA);
  await world.table({ by: HOST }, { by: { guest: "tablet", account: ACCOUNT.account } });
  expect((await friendsOf(world.site, HOST)).friends).toHaveLength(1);
});

test("a blocked player can neither seat nor invite her, even after either signs in, until she unblocks", async () => {
  const world = await start();
  const table = await world.table({ by: HOST }, { by: PHONE });
  await resign(world.site, table.id, PHONE);
  const block = (caller, isBlocked) =>
    setBlocked(world.site, caller, { friend: { table: table.id, seat: 0 }, isBlocked });
  await block(PHONE, true);
  await enterAccount(world.site, PHONE, BEA);
  await enterAccount(world.site, HOST, ADA);
  const ada = { ...VISITOR, guest: "her laptop", account: fingerprint(ADA) };

  await expect(newGame(world, table, ada)).rejects.toBeRefused(/send them its link/);
  await expect(rematch(world.site, table.id, ada)).rejects.toBeRefused(/send them its link/);
  const { id } = await createTable(
    world.site,
    { ...ada, ...HOST },
    { game: "draft", name: "Ada", invite: [BEA] },
  );
  await world.clock.pass(MINUTE);
  expect([world.smtp.mails, (await getTable(world.site, id, ada)).you.invitations]).toEqual([
    [],
    ["no-mail"],
  ]);
  expect((await friendsOf(world.site, ACCOUNT)).friends).toMatchObject([{ isBlocked: true }]);

  await block(ACCOUNT, false);
  expect(await newGame(world, table, ada)).toMatchObject({ seat: 0 });
});

describe("deleting an account", () => {
  const tracesIn = async (world) => JSON.stringify(await world.stored()).match(/bea@|Beatrix/g);
  const beatrix = (by) => ({ name: "Beatrix", email: BEA, by });

  test("leaves nothing at a cancelled table, an invitation or a seat in another browser, and a stranger his seat", async () => {
    const world = await start();
    const { id } = await createTable(world.site, ACCOUNT, { game: "draft", name: "Beatrix", email: BEA });
    await cancelTable(world.site, id, ACCOUNT);
    await createTable(world.site, HOST, { game: "draft", name: "Ada", invite: [BEA] });
    const elsewhere = await world.table({}, beatrix(PHONE));
    const strangers = await world.table({}, { name: "Mallory", email: BEA });
    await world.clock.pass(MINUTE);
    const mails = world.smtp.mails.length;

    await deleteAccount(world.site, ACCOUNT);
    await strangers.turn(0);
    await world.cronAfter(2 * DAY);
    expect([await tracesIn(world), world.smtp.mails.length]).toEqual([null, mails]);
    expect([(await elsewhere.look()).status, (await strangers.look(1)).status]).toEqual(["over", "playing"]);
  });

  test("leaves nobody to be dealt in again, or to list among friends", async () => {
    const world = await start();
    const table = await world.table({ by: HOST }, beatrix(ACCOUNT));
    await deleteAccount(world.site, ACCOUNT);
    await expect(rematch(world.site, table.id, HOST)).rejects.toBeRefused(/has left/);
    await expect(newGame(world, table)).rejects.toMatchObject({ code: "illegal" });
    expect((await friendsOf(world.site, HOST)).friends).toEqual([]);
  });

  test.each([
    ["a rematch", (world, table) => rematch(world.instance(), table.id, HOST)],
    ["a new game", newGame],
  ])("leaves nothing in %s, at whichever of its steps the deletion comes", async (_, seatHer) => {
    const world = await start();
    const outcomes = new Set();
    for (let step = 0, isDone = false; !isDone; step++) {
      const table = await world.table({ by: HOST }, beatrix(ACCOUNT));
      await resign(world.site, table.id, HOST);
      let trips = 0;
      const { store } = world.site;
      const ask = async (...request) => {
        if (trips++ === step) await deleteAccount(world.site, ACCOUNT);
        return store.ask(...request);
      };
      const site = { ...world.site, store: { ...store, ask } };
      outcomes.add(
        await seatHer({ site, instance: () => site }, table).then(
          () => "made",
          ({ code }) => code,
        ),
      );
      isDone = trips <= step;
      if (!isDone) expect(await tracesIn(world), `at step ${step}`).toBeNull();
    }
    expect([...outcomes].sort()).toEqual(["illegal", "made"]);
  });
});
