import { expect, test } from "vitest";
import { fingerprint } from "../../model/secrets";
import { DAY, MINUTE } from "../../model/time";
import { loadPerson, saveChoice } from "../../store/people/people";
import { BEA, secretOf, startWorld, VISITOR } from "../../testing/world";
import { createTable } from "../tables/create";
import { getTable } from "../tables/look";
import { rematch, resign } from "../tables/play";
import { answerSeatRequest, askForSeat } from "../tables/recovery";
import { muteTable, privateLink, revokeLinks } from "../tables/seat";
import { deleteAccount } from "./delete-account";
import { addDevice, publicPushKey } from "./devices";
import { myGames } from "./my-games";
import { chooseMailMode, profileOf } from "./settings";
import { enterAccount } from "./sign-in";
import { lookAtUnsubscribe } from "./unsubscribe";

// Not everyone who holds a seat is its player: one was let in, one was lent a link, one only typed the address.

const [HOST, PHONE, OTHER, LAPTOP] = ["host", "phone", "other", "laptop"].map((guest) => ({
  ...VISITOR,
  guest,
}));
const ACCOUNT = { ...LAPTOP, account: fingerprint(BEA) };

async function start() {
  const world = await startWorld({ AUTH_SECRET: "secret", TABLES_PER_HOUR: "1000" });
  await enterAccount(world.site, LAPTOP, BEA);
  return world;
}

async function letIn({ site, clock }, table, browser) {
  const { recovery } = await askForSeat(site, table.id, browser, { seat: 1 });
  await answerSeatRequest(site, table.id, HOST, { code: recovery.claims[0].code, letIn: true });
  await clock.pass(5 * MINUTE);
}

test.each([
  ["has chosen no mail", ({ site }) => chooseMailMode(site, OTHER, { mode: "none" })],
  [
    "takes push",
    async ({ site, push }) =>
      addDevice(site, OTHER, { subscription: push.subscribe(await publicPushKey(site, OTHER)).subscription }),
  ],
])("she is mailed the warning and her turn, although the browser that was let in %s", async (_, prepare) => {
  const world = await start();
  const table = await world.table({ by: HOST }, { email: BEA, by: ACCOUNT });
  await prepare(world);
  await letIn(world, table, OTHER);
  expect(world.smtp.to(BEA).at(-1).text).toMatch(/let .* browser into your seat/);
  await table.turn(0);
  await world.clock.pass(5 * MINUTE);
  expect(world.smtp.to(BEA).at(-1).subject).toMatch(/^Your turn/);
});

test("a newcomer cannot remove the warning by deleting his account", async () => {
  const world = await start();
  const table = await world.table({ by: HOST }, { by: PHONE });
  await letIn(world, table, ACCOUNT);
  await resign(world.site, table.id, ACCOUNT);
  await deleteAccount(world.site, ACCOUNT);
  const { games } = await myGames(world.site, PHONE, "live", 1);
  expect(games.map(({ table }) => table.recovery.takeover)).toEqual([{ seat: 1, by: 0 }]);
});

test("a rematch that seats the newcomer too says who let him in", async () => {
  const world = await start();
  const table = await world.table({ by: HOST }, { by: PHONE });
  await letIn(world, table, OTHER);
  await resign(world.site, table.id, HOST);
  const { id } = await rematch(world.site, table.id, HOST);
  expect((await getTable(world.site, id, OTHER)).players[1].letInBy).toEqual([0]);
});

test("revoking her links takes her address from someone who moved from a forwarded mail", async () => {
  const { site, smtp, clock, ...world } = await start();
  const forwarded = await world.table({ starter: 1 }, { email: BEA, by: ACCOUNT });
  const other = await world.table({}, { email: BEA, by: ACCOUNT });
  await clock.pass(5 * MINUTE);
  await forwarded.turn(1, { ...OTHER, link: secretOf(smtp.to(BEA)[0].seatLink) });
  await revokeLinks(site, forwarded.id, ACCOUNT);
  await clock.pass(MINUTE);
  await chooseMailMode(site, OTHER, { mode: "none" });
  expect((await other.look(1)).you.delivery.mail).toBe("each");
});

test("whoever typed her address cannot make her page say that she is unsubscribed, or gain by her muting", async () => {
  const { site, smtp, clock, ...world } = await start();
  const table = await world.table({ starter: 1 }, { name: "Mal", email: BEA, by: OTHER });
  await clock.pass(5 * MINUTE);
  const [mail] = smtp.to(BEA);
  await chooseMailMode(site, OTHER, { mode: "none" });
  await muteTable(site, table.id, { ...PHONE, link: secretOf(mail.seatLink) }, true);
  await clock.pass(DAY);
  expect((await table.look(1)).you.mail.confirmed).toBe(false);
  expect(await lookAtUnsubscribe(site, secretOf(mail.unsubscribeLink))).toEqual({
    isUnsubscribed: false,
    covers: "site",
  });
});

test("an account that has played nowhere else takes the seat with its address along when it is deleted", async () => {
  const world = await start();
  const table = await world.table({}, { name: "Beatrix", email: BEA, by: PHONE });
  await deleteAccount(world.site, ACCOUNT);
  expect([(await table.look()).players[1].name, await profileOf(world.site, PHONE)]).toEqual([
    "A former player",
    null,
  ]);
});

test("a seat whose link she was lent neither gets her address nor goes with her account", async () => {
  const { site, ...world } = await start();
  await world.table({}, { name: "Bea", by: ACCOUNT });
  const table = await world.table({ by: HOST }, { name: "Cy", by: OTHER });
  await privateLink(site, table.id, { ...ACCOUNT, link: table.tokens[1] });
  const { id } = await createTable(site, HOST, {
    game: "draft",
    name: "Ada",
    friend: { table: table.id, seat: 1 },
  });
  expect((await getTable(site, id, OTHER)).you.mail).toBeNull();
  await deleteAccount(site, ACCOUNT);
  expect(await getTable(site, table.id, ACCOUNT)).toMatchObject({
    seat: null,
    status: "playing",
    players: [{}, { name: "Cy" }],
  });
});

test("of choices that are saved at once, the latest stays", async () => {
  const { store } = (await start()).site;
  await Promise.all([3, 2, 1].map((at) => saveChoice(store, "id", { mode: "each", at, timeZone: null })));
  expect((await loadPerson(store, "id")).choice.at).toBe(3);
});
