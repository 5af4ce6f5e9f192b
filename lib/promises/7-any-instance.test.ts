import { expect, test } from "vitest";
import { getTable, watchTable } from "../commands/tables/look";
import { makeMoves } from "../commands/tables/play";
import { revokeLinks } from "../commands/tables/seat";
import { startWorld } from "../testing/world";

// e2e/live.spec.ts checks the page's side: streams, polling, idle tabs and tabs from before a deploy.

test("a whole round is played with a new instance for every request", async () => {
  const world = await startWorld();
  const { id, as } = await world.table();
  let table = await getTable(world.instance(), id, {});
  while (table.status === "playing") {
    const caller = as(table.toAct[0]);
    const { turn, legalMoves } = await getTable(world.instance(), id, caller);
    table = await makeMoves(world.instance(), id, caller, { turn, moves: [legalMoves[0]] });
  }
  expect(table.lastRound.view.board.deckSize).toBe(0);
});

test.each([1, null])("seat %s hears from one instance of a move made on another", async (seat) => {
  const world = await startWorld();
  const table = await world.table();
  const hangUp = new AbortController();
  const views = watchTable(world.instance(), table.id, table.as(seat), hangUp.signal);
  expect((await views.next()).value.toAct).toEqual([0]);

  await table.turn(0);
  expect((await views.next()).value).toEqual(await table.look(seat));
  hangUp.abort();
  expect((await views.next()).done).toBe(true);
});

test("a stream stops showing a hand once its link is revoked", async () => {
  const world = await startWorld();
  const table = await world.table();
  const hangUp = new AbortController();
  const views = watchTable(world.site, table.id, { link: table.tokens[1] }, hangUp.signal);
  await views.next();
  await revokeLinks(world.site, table.id, table.as(1));

  expect((await views.next()).value).toMatchObject({ seat: null, round: { view: { hand: [] } } });
  expect((await views.next()).done).toBe(true);
  hangUp.abort();
});
