import { expect, test } from "vitest";
import { getRecords } from "../../lib/commands/tables/rounds";
import { HOUR } from "../../lib/model/time";
import { ADA, BEA, startWorld } from "../../lib/testing/world";
import { checkLog, checkMoves, checkRecords, checkTold } from "./audit";
import { gather } from "./evidence";
import { sortMail } from "./letterboxes";
import { count, EVENTS, missing } from "./tally";

// A check that cannot fail proves nothing, so each is given true evidence and then falsified evidence.

/** Three turns of Lost Cities, each mailed. Bea is to act. */
async function threeTurns() {
  const world = await startWorld();
  const table = await world.table({ email: ADA }, { email: BEA });
  const players = [ADA, BEA].map((address) => ({ address, acknowledged: [], leftAt: 0 }));
  for (const seat of [0, 0, 1, 1, 0, 0]) {
    const [move] = (await table.look(seat)).legalMoves;
    players[seat].leftAt = (await table.send(seat, move)).version;
    players[seat].acknowledged.push({ round: 1, move });
    await world.clock.pass(HOUR);
  }
  const finished = await getRecords(world.site, table.id, {});
  return { world, evidence: await gather(world.site.store, { id: table.id, players }, finished) };
}

test("a move that is lost, doubled, changed or never acknowledged is found", async () => {
  const { evidence } = await threeTurns();
  const doctored = (change) => {
    const copy = structuredClone(evidence);
    change(copy.records[0].moves, copy);
    return checkMoves(copy).length;
  };
  expect(checkMoves(evidence)).toEqual([]);
  expect([
    doctored((moves) => moves.pop()),
    doctored((moves) => moves.push(moves.at(-1))),
    doctored((moves) => (moves[1][1] = "draw R")),
    doctored((_, { players }) => players[1].acknowledged.pop()),
    doctored((_, { players }) => players[1].acknowledged.push({ round: null, move: "starter 0" })),
  ]).toEqual([1, 1, 1, 1, 1]);
});

test("a record that is missing, illegal or scored too soon is found", async () => {
  const { evidence } = await threeTurns();
  const { table, records } = evidence;
  expect(checkRecords(evidence)).toEqual([]);
  for (const change of [
    { records: [] },
    { records: [{ ...records[0], moves: records[0].moves.slice(1) }] },
    { table: { ...table, standings: { ...table.standings, rounds: 1 } } },
  ]) {
    expect(checkRecords({ ...evidence, ...change })).toHaveLength(1);
  }
});

test("a player whose last mail is lost is found, although earlier ones came", async () => {
  const { world, evidence } = await threeTurns();
  const mails = world.smtp.to(BEA);
  expect(mails).toHaveLength(2);
  expect(checkTold(evidence, sortMail({ mails: [...mails] }))).toEqual([]);
  expect(checkTold(evidence, sortMail({ mails: [mails[0], mails[0]] }))).toHaveLength(1);
});

test("a seed, a token or an address in a log is found", async () => {
  const { evidence } = await threeTurns();
  const [{ link, mailbox }] = evidence.table.players;
  expect(checkLog(evidence, "Redis did not answer: TypeError")).toEqual([]);
  for (const secret of [evidence.records[0].seed, link, mailbox.link, mailbox.unsubscribeLink, ADA]) {
    expect(checkLog(evidence, `command was: ["${secret}"]`)).toHaveLength(1);
  }
});

test("a run in which a fault never happened has not passed", () => {
  const tally = new Map();
  for (const event of EVENTS) count(tally, event, event === "mails refused" ? 0 : 1);
  expect(missing(tally)).toEqual(["mails refused"]);
});
