import "../../testing/refusals";
import { expect, test } from "vitest";
import { BEA, secretOf, startWorld, VISITOR } from "../../testing/world";
import { createTable } from "./create";
import { cancelTable, joinTable, removeSeat, startEarly } from "./lobby";
import { getTable } from "./look";

/** A table for five, at which Ada, Bea and Cy have sat down. */
async function lobby(order = {}) {
  const world = await startWorld();
  const { id, token } = await createTable(world.site, VISITOR, {
    game: "bartok",
    name: "Ada",
    players: 5,
    ...order,
  });
  const join = async (name, email) => (await joinTable(world.site, id, VISITOR, { name, email })).token;
  const table = world.tableAt(id, [token, await join("Bea", BEA), await join("Cy")]);
  const asAda = (act, input) => act(world.site, id, table.as(0), input);
  return { world, table, join, asAda };
}

test("the creator can start with those present, even if the chosen starter never came", async () => {
  const { table, join, asAda } = await lobby({ starter: 4 });
  const started = await asAda(startEarly);
  expect(started).toMatchObject({
    status: "playing",
    seats: 3,
    standings: { wins: [0, 0, 0] },
    round: { view: { handSizes: [5, 5, 5] } },
  });
  expect(started.toAct[0]).toBeLessThan(3);
  expect((await asAda(startEarly)).seal).toBe((await table.look()).seal);
  await expect(join("Di")).rejects.toMatchObject({ code: "full" });
  await expect(asAda(removeSeat, { seat: 1, name: "Bea" })).rejects.toBeRefused(/too late/);
  await expect(asAda(cancelTable)).rejects.toBeRefused(/too late/);
});

test("a removed seat's link is dead, later seats move up, and a repeat removes nobody else", async () => {
  const { table, asAda } = await lobby();
  for (let time = 0; time < 2; time++) await asAda(removeSeat, { seat: 1, name: "Bea" });
  await expect(table.look(1)).rejects.toMatchObject({ code: "unauthorized" });
  expect(await table.look(2)).toMatchObject({ seat: 1, players: [{ name: "Ada" }, { name: "Cy" }] });

  await asAda(removeSeat, { seat: 1, name: "Cy" });
  await expect(asAda(startEarly)).rejects.toBeRefused(/2 players/);
  await expect(asAda(removeSeat, { seat: 0, name: "Ada" })).rejects.toBeRefused(/cannot be removed/);
});

test("a cancelled table tells those who sat down, takes nobody, and still expires", async () => {
  const { world, table, join, asAda } = await lobby();
  expect(await asAda(cancelTable)).toMatchObject({ status: "over", ending: { by: "cancellation" } });
  await world.clock.pass();
  expect(world.smtp.to(BEA)[0].text).toContain("Ada cancelled this table.");
  await expect(join("Di")).rejects.toBeRefused(/cancelled/);
  expect((await world.stored())[`table:${table.id}`].expiresAt).not.toBeNull();
});

test.each([startEarly, cancelTable, removeSeat])("only the creator may %o", async (act) => {
  const { world, table } = await lobby();
  await expect(act(world.site, table.id, table.as(1), { seat: 2, name: "Cy" })).rejects.toBeRefused(
    /Only the player who opened/,
  );
});

test("someone whose seat is removed is told, with no link to a seat", async () => {
  const { world, table, asAda } = await lobby();
  expect((await asAda(removeSeat, { seat: 1, name: "Bea" })).you.invitations).toEqual([]);
  await world.clock.pass();
  const [{ text, seatLink }] = world.smtp.to(BEA);
  expect(text).toContain("Ada removed your seat");
  expect((await getTable(world.site, table.id, { link: secretOf(seatLink) })).seat).toBeNull();
});
