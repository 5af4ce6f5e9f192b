import { startBridge } from "../../cli/local/bridge";
import { at } from "../../engine/lists";
import { seededRandom } from "../../engine/random";
import { createTable } from "../../lib/commands/tables/create";
import { joinTable } from "../../lib/commands/tables/lobby";
import { getTable } from "../../lib/commands/tables/look";
import { endMatch, makeMoves } from "../../lib/commands/tables/play";
import { HOUR, SECOND } from "../../lib/model/time";
import { readConfig } from "../../lib/runtime/config";
import { createSite } from "../../lib/runtime/site";
import { fakeClock } from "../../lib/testing/clock";
import { startSmtp } from "../../lib/testing/smtp";
import { settingsFor } from "../rig/instance";
import { anyMove } from "../rig/moves";
import { startRedis } from "../rig/redis";
import type { Rig } from "../rig/rig";
import { atMost, shown, type Figure } from "./figures";

const ROUNDS = 10;
const HANDFUL = 5;

/**
 * Ten rounds in one sitting, at 3 to 30 seconds for each half of a turn. The screens lock between turns, so no
 * page ever listens or says that it has shown a move. The use cases run here, on a clock that can skip the waits.
 */
export async function measureEvening(rig: Rig): Promise<Figure[]> {
  const redis = rig.keep(await startBridge((await startRedis(rig)).backend));
  const smtp = rig.keep(await startSmtp());
  const clock = fakeClock();
  const site = createSite(
    readConfig(settingsFor({ redis, smtp }, "https://cards.example")),
    clock,
    clock.schedule,
  );
  const random = seededRandom("evening");
  const started = clock.now();

  const [ada, bea, visitor] = ["ada@example.com", "bea@example.com", { client: "192.0.2.1" }];
  const order = { game: "lost-cities", name: "Ada", email: ada, starter: 0, match: { rounds: null } };
  const { id, token } = await createTable(site, visitor, order);
  const tokens = [token, (await joinTable(site, id, visitor, { name: "Bea", email: bea })).token];
  // A mailed link confirms its address, which lifts the daily cap on its mail.
  const callerAt = (seat: number): { token?: string } => ({
    token:
      smtp
        .to(at([ada, bea], seat))[0]
        ?.seatLink?.split("/")
        .at(-1) ?? tokens[seat],
  });

  let table = await getTable(site, id, {});
  while (table.standings.rounds < ROUNDS) {
    await clock.pass((3 + 27 * random()) * SECOND);
    const caller = callerAt(at(table.toAct, 0));
    const { turn, legalMoves } = await getTable(site, id, caller);
    table = await makeMoves(site, id, caller, { turn, moves: [anyMove(legalMoves, random)] });
  }
  await endMatch(site, id, callerAt(0));
  const hours = (clock.now() - started) / HOUR;
  await clock.pass(HOUR);

  const mails = smtp.mails.length;
  return [
    {
      what: "Mails for ten rounds played live",
      measured: `${mails} (in ${shown(hours, 1)} hours)`,
      target: atMost(mails, HANDFUL),
    },
  ];
}
