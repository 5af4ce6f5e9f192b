import { expect, test, vi } from "vitest";
import { z } from "zod";
import { lostCities } from "../../engine/lost-cities/game";
import { describeRefusal } from "../../messages/refusals";
import { letterTo } from "../channels/letters";
import { missedViews } from "../model/views/missed";
import { contextOf } from "../runtime/site";
import { connect } from "../store/redis";
import { ADA, BEA, startWorld } from "../testing/world";

test("views, refusals and mail stay the same when the cards that a seat cannot see are rearranged", async () => {
  const world = await startWorld();
  const table = await world.table({ email: ADA }, { email: BEA });
  const deck = lostCities.orderedDeck({ preset: "published" });
  const moves = [
    [0, "play 2Y", 0],
    [0, "draw deck", 0],
    [1, "discard 7Y", 0],
    [1, "draw deck", 0],
  ];

  async function receivedByAda(order) {
    await table.rig({ deck: order, moves });
    const stored = await table.load();
    const refusals = await Promise.all(
      ["play 8Y", "discard 10R", "draw deck"].map((move) =>
        table.send(0, move).catch((refusal) => [describeRefusal(refusal), refusal.params]),
      ),
    );
    return {
      own: { ...(await table.look(0)), version: 0 },
      spectator: { ...(await table.look()), version: 0 },
      mail: letterTo(stored, 0, contextOf(world.site)),
      missed: missedViews(stored, 0, Infinity),
      refusals,
    };
  }

  // Ada holds cards 0 to 7 and draws card 16. Card 8 is the one that Bea discards.
  const seen = (index) => index <= 8 || index === 16;
  const unseen = deck.filter((_, index) => !seen(index));
  const rearranged = deck.map((card, index) => (seen(index) ? card : unseen.pop()));

  const first = await receivedByAda(deck);
  const beasHand = (await table.look(1)).round.view.hand;
  expect(await receivedByAda(rearranged)).toEqual(first);
  expect((await table.look(1)).round.view.hand).not.toEqual(beasHand);
});

test("no view holds the seed, a link or another's address, and the seed shows once the round is over", async () => {
  const world = await startWorld();
  const table = await world.table({ email: ADA }, { email: BEA });
  const { stage, players } = await table.load();
  const secrets = [
    stage.round.seed,
    ...players.flatMap(({ link, mailbox }) => [link, mailbox.link, mailbox.unsubscribeLink]),
  ];

  for (const [seat, hidden] of [
    [0, [BEA]],
    [1, [ADA]],
    [null, [ADA, BEA]],
  ]) {
    const view = JSON.stringify(await table.look(seat));
    expect([...secrets, ...hidden].filter((secret) => view.includes(secret))).toEqual([]);
  }
  await table.playRound();
  expect((await table.look()).lastRound.seed).toBe(stage.round.seed);
});

test("neither a failed command nor a failed mail puts its values in the log or the error", async () => {
  const world = await startWorld();
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const failure = await connect(world.site.config.redis)
    .ask(z.unknown(), (redis) => redis.eval("return redis.call('NOPE')", [], ["the-seed"]))
    .catch((error) => error);
  world.smtp.isDown = true;
  await world.table({ email: ADA });
  await world.clock.pass();

  expect(log.mock.calls.map(([line]) => line.split(":")[0])).toEqual([
    "Redis did not answer",
    "A mail was not sent",
  ]);
  expect(`${log.mock.calls} ${failure.message} ${describeRefusal(failure)} ${failure.cause}`).not.toMatch(
    /the-seed|ada@/,
  );
});
