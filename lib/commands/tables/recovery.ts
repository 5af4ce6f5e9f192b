import { z } from "zod";
import type { Seat } from "../../../engine/game";
import { withNotices } from "../../model/notices/notice";
import { Refusal } from "../../model/refusal";
import {
  takeoverFrom,
  wayBackInto,
  withSeatRequest,
  withSeatRequestAnswered,
  withTakeoverUndone,
  withTakeoverUndoneAtRematch,
  type Takeover,
} from "../../model/seats/recovery";
import { tieFor } from "../../model/seats/ties";
import { changePlayer } from "../../model/table/players";
import type { Table } from "../../model/table/table";
import { DAY } from "../../model/time";
import { viewFor } from "../../model/views/table-view";
import { newSecret } from "../../random";
import { commit } from "../../runtime/commit";
import { contextOf, type Site } from "../../runtime/site";
import { spendQuota } from "../../store/quotas";
import { loadTable } from "../../store/tables/tables";
import { tableCommand } from "../command";
import { countHourly } from "../requests";
import { actAsSeat } from "./act";

/** Anyone who has the table's address can ask, and each time someone is mailed. */
const REQUESTS_PER_DAY = 3;

/** Mails the seat's own address a fresh link or, if it gets no mail, asks the other seats to let this browser in. */
export const askForSeat = tableCommand({
  input: z.object({ seat: z.int() }),
  isForPages: true,
  async handle(site, id, caller, { seat }) {
    const snapshot = await loadTable(site.store, id);
    const way = wayBackInto(snapshot.table, seat, caller, contextOf(site));

    const [request, now] = [newSecret(), site.clock.now()];
    await countHourly(site, caller, request);
    const quota = { name: `asks:${id}:${seat}`, limit: REQUESTS_PER_DAY, window: DAY };
    const roomAt = await spendQuota(site.store, quota, request, now);
    if (roomAt !== null) throw new Refusal("too-many-seat-requests", { wait: roomAt - now });

    await commit(site, snapshot, (table, context) => {
      const tie = tieFor(table, caller);
      return way === "asked" && tie
        ? withSeatRequest(table, seat, tie, context)
        : withNotices(table, [seat], "link", context);
    });
    return way;
  },
});

export const answerSeatRequest = tableCommand({
  input: z.object({ code: z.string(), letIn: z.boolean() }),
  isForPages: true,
  handle: (site, id, caller, answer) =>
    actAsSeat(site, id, caller, (table, by, context) => withSeatRequestAnswered(table, by, answer, context)),
});

async function undoAtRematches(
  site: Site,
  { rematch }: Table,
  seat: Seat,
  takeover: Takeover,
): Promise<void> {
  if (rematch === null) return;
  const { table } = await commit(site, await loadTable(site.store, rematch), (table, context) =>
    withTakeoverUndoneAtRematch(table, seat, takeover, context),
  );
  await undoAtRematches(site, table, seat, takeover);
}

/** For a browser that held a seat before another was let in: it accepts that, or shuts the other out. */
export const answerTakeover = tableCommand({
  input: z.object({ undo: z.boolean() }),
  isForPages: true,
  async handle(site, id, caller, { undo }) {
    const snapshot = await loadTable(site.store, id);
    const found = takeoverFrom(snapshot.table, caller);
    // The rematches come first. If storage fails halfway, this table still asks her, and she can answer again.
    if (undo && found) await undoAtRematches(site, snapshot.table, found.seat, found.takeover);

    const { table } = await commit(site, snapshot, (table, context) => {
      const taken = takeoverFrom(table, caller);
      if (!taken) return table;
      return undo
        ? withTakeoverUndone(table, taken.seat, taken.takeover, context)
        : changePlayer(table, taken.seat, { takeover: null });
    });
    return viewFor(table, caller, contextOf(site));
  },
});
