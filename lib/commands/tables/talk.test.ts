import "../../testing/refusals";
import { describe, expect, test } from "vitest";
import { verify } from "../../../engine/verify";
import { HOUR, MINUTE } from "../../model/time";
import { BEA, startWorld } from "../../testing/world";
import { resign } from "./play";
import { getRecords } from "./rounds";
import { callOut, disputeCall, getChat, sendMessage } from "./talk";

const HONOR = "No first names.";

async function talkingAt(order) {
  const world = await startWorld();
  const table = await world.table(order, { email: BEA });
  return {
    world,
    table,
    say: (seat, text, idempotencyKey) =>
      sendMessage(world.site, table.id, { ...table.as(seat), idempotencyKey }, { text }),
    call: (seat, accused, rule = HONOR) =>
      callOut(world.site, table.id, table.as(seat), { seat: accused, rule }),
    read: (seat = 0) => getChat(world.site, table.id, table.as(seat)),
    handSizes: async () => (await table.look()).round.view.handSizes,
  };
}

const bartok = (options = {}) => ({
  game: "bartok",
  players: 3,
  options: { rules: [{ kind: "honor", text: HONOR }], ...options },
});

describe("chat", () => {
  test("is for seats only, stays text, and comes along in the next turn mail", async () => {
    const { world, table, say, read } = await talkingAt({});
    await say(0, " <i>123</i>\nready? ");
    expect(await read(1)).toMatchObject([{ seat: 0, text: "<i>123</i> ready?", penalized: false }]);
    await expect(read(null)).rejects.toMatchObject({ code: "unauthorized" });
    await expect(say(null, "hi")).rejects.toMatchObject({ code: "unauthorized" });
    expect(JSON.stringify(await table.look())).not.toContain("ready");

    await world.clock.pass(HOUR);
    expect(world.smtp.to(BEA)).toEqual([]);
    await table.turn(0);
    await world.clock.pass();
    const [{ text, html }] = world.smtp.to(BEA);
    expect(text).toContain("Ada: <i>123</i> ready?");
    expect(html).not.toContain("<i>");
  });

  test("takes 500 characters, ten times a minute", async () => {
    const { world, say, read } = await talkingAt({});
    await expect(say(0, "x".repeat(501))).rejects.toBeRefused(/500 characters/);
    await expect(say(0, " ")).rejects.toBeRefused(/Type a message/);
    for (let message = 0; message < 10; message++) await say(0, "🃏".repeat(500));
    await expect(say(0, "more")).rejects.toMatchObject({
      code: "too-many",
      params: { wait: MINUTE },
    });
    await say(1, "mine");
    await world.clock.pass(MINUTE);
    await say(0, "more");
    expect((await read()).map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  });
});

describe("a question in Bartok", () => {
  test.each(["Whose turn?", "何？", "¿Qué", "ماذا؟"])(
    "such as '%s' costs a card, in the message's own write",
    async (text) => {
      const { world, say, read, handSizes } = await talkingAt(bartok());
      world.wire.trips = [];
      await say(2, text);
      expect(world.wire.trips.map(({ isWrite }) => isWrite)).toEqual([false, true]);
      expect([await handSizes(), (await read())[0].penalized]).toEqual([[5, 5, 6], true]);
    },
  );

  test("costs one card however often its request is repeated, and the record shows it", async () => {
    const { world, table, say, read } = await talkingAt({ ...bartok(), players: 2 });
    await Promise.all([1, 2, 3].map(() => say(1, "Why?", "a-long-and-random-key")));
    expect(await read()).toHaveLength(1);
    await resign(world.site, table.id, table.as(0));
    await say(1, "Again?");
    const [record] = await getRecords(world.site, table.id, {});
    expect([record.moves, verify(record).ok]).toEqual([[[1, "mistake"]], true]);
  });

  test("is free in the plain game, and when no card is left to take", async () => {
    const plain = await talkingAt(bartok({ plain: true }));
    await plain.say(0, "Why?");
    expect(await plain.handSizes()).toEqual([5, 5, 5]);

    const { table, say, read } = await talkingAt(bartok());
    await table.rig({ moves: Array.from({ length: 36 }, () => [0, "mistake", 0]) });
    await say(1, "Why?");
    expect(await read()).toMatchObject([{ text: "Why?", penalized: false }]);
  });
});

describe("a call", () => {
  test("is mailed to the accused, who accepts it by taking a card", async () => {
    const { world, table, call, read, handSizes } = await talkingAt(bartok());
    await call(2, 1);
    await world.clock.pass();
    expect(world.smtp.to(BEA)).toMatchObject([
      {
        subject: expect.stringMatching(/^You have been called/),
        text: expect.stringContaining(`Cy called you for breaking “${HONOR}”`),
      },
    ]);

    expect((await table.send(1, "mistake")).you.talk.calls).toEqual([]);
    expect([await handSizes(), (await read()).map(({ is }) => is)]).toEqual([
      [5, 6, 5],
      ["call", "accepted"],
    ]);
  });

  test("can be disputed, at no cost", async () => {
    const { world, table, call, read, handSizes } = await talkingAt(bartok());
    await call(0, 1);
    await expect(call(2, 1)).rejects.toBeRefused(/earlier call/);
    for (let time = 0; time < 2; time++) await disputeCall(world.site, table.id, table.as(1));
    expect([await handSizes(), (await read()).map(({ is }) => is)]).toEqual([
      [5, 5, 5],
      ["call", "disputed"],
    ]);
  });

  test("needs another player, and a rule that is in play", async () => {
    const { call } = await talkingAt(bartok());
    await expect(call(0, 0)).rejects.toBeRefused(/another person/);
    await expect(call(0, 7)).rejects.toBeRefused(/another person/);
    await expect(call(0, 1, "Made up")).rejects.toBeRefused(/No such honor rule/);
  });
});

test("speaking neither calls off a turn's mail nor counts as having moved", async () => {
  const { table, say } = await talkingAt({ ...bartok(), starter: 1 });
  expect((await say(1, "Shall we stop?")).you).toMatchObject({ hasUnseenNews: true, mayEndMatch: true });
  expect((await table.look()).round.view.handSizes).toEqual([5, 6, 5]);
});
