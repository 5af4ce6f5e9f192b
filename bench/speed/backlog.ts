import { z } from "zod";
import { startBridge } from "../../cli/local/bridge";
import { sum } from "../../engine/lists";
import { LEASE } from "../../lib/model/notices/notice";
import { newMailbox } from "../../lib/model/notices/recipients";
import { changePlayer } from "../../lib/model/table/players";
import { HOUR, MINUTE, SECOND } from "../../lib/model/time";
import { JOB_TIME_LIMIT } from "../../lib/runtime/clock";
import { nextDueAt } from "../../lib/store/outbox";
import { loadTable } from "../../lib/store/tables/tables";
import { startSmtp } from "../../lib/testing/smtp";
import { CONTEXT } from "../rig/context";
import { seatPair } from "../rig/http";
import { startInstance } from "../rig/instance";
import { commandsRun, startRedis, storeAt } from "../rig/redis";
import { until, type Rig } from "../rig/rig";
import { storeCopies } from "./copies";
import { atMost, shown, timed, type Figure } from "./figures";

const NOTICES = 10_000;
const MOST_CALLS = 10;
/** How long a function may live on Vercel's Hobby plan. */
const TIME_LIMIT = 5 * MINUTE;

/** The first call of the cron is killed and the second runs out of time. Those that follow must finish the job. */
export async function measureBacklog(rig: Rig): Promise<Figure[]> {
  const server = await startRedis(rig);
  const redis = rig.keep(await startBridge(server.backend));
  const smtp = rig.keep(await startSmtp());
  const instance = await startInstance(rig, { redis, smtp });

  const store = storeAt(redis);
  const { table } = await loadTable(store, (await seatPair(instance.url)).id);
  await storeCopies(server, NOTICES, (index) =>
    changePlayer(table, 0, {
      mailbox: { ...newMailbox(`${index}@example.com`, CONTEXT), confirmed: true },
      notice: {
        id: 2,
        reason: "news",
        status: "unsent",
        digestAt: null,
        dueAt: Date.now() - HOUR,
        failures: 0,
        wasPushed: false,
      },
    }),
  );
  const before = await commandsRun(server);

  const killed = instance.cron().catch(() => null);
  await until("the first mails", () => smtp.mails.length >= 500);
  await instance.program.close();
  await killed;
  await instance.program.start();
  await instance.pass(LEASE);

  const cutShort = instance.cron();
  await until("more mails", () => smtp.mails.length >= 1000);
  await instance.pass(JOB_TIME_LIMIT);
  const leftBy = ({ body }: { body: string }): number =>
    z.object({ left: z.int() }).parse(JSON.parse(body)).left;
  let left = leftBy(await cutShort);
  if (left === 0) throw new Error("The cron did not stop when its time was up.");
  await instance.pass(LEASE);

  const calls: number[] = [];
  const mailedBefore = smtp.mails.length;
  while (left > 0 && calls.length < MOST_CALLS)
    calls.push(await timed(async () => (left = leftBy(await instance.cron()))));
  // The instance's own scheduler calls the cron too, and may hold the last batch. Only reminders are due later.
  await until("the last mails", async () => (await nextDueAt(store)) > Date.now() + HOUR);
  const told = new Set(smtp.mails.flatMap(({ recipients }) => recipients)).size;
  const rate = ((smtp.mails.length - mailedBefore) * SECOND) / sum(calls);
  const longest = Math.max(...calls) / SECOND;
  return [
    {
      what: `Told, of a backlog of ${shown(NOTICES)}`,
      measured: `${shown(told)} (${smtp.mails.length - told} twice; ${shown(((await commandsRun(server)) - before) / NOTICES)} commands each)`,
      target: { words: "all", isMet: told === NOTICES },
    },
    {
      what: "The longest call of the cron for it",
      measured: `${shown(longest)} s (${shown(rate)} mails a second)`,
      target: atMost(longest, TIME_LIMIT / SECOND, " s"),
    },
  ];
}
