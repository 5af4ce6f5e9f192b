import { z } from "zod";
import { LEVELS } from "../../engine/computer";
import type { Seat } from "../../engine/game";
import { at } from "../../engine/lists";
import { count } from "../../engine/words";
import type { Caller } from "../identity/caller";
import { newSecret } from "../identity/secrets";
import { withNotices } from "../notify/notices";
import { parse, Refusal } from "../refusal";
import type { Site } from "../site";
import { recipientsOf, type Table } from "../store/format";
import { actAsSeat } from "./act";
import { requestId } from "./arrival";
import { newComputer } from "./computer";
import { gameOf } from "./position";
import { startMatch } from "./progress";
import type { TableView } from "./view";

export const removalSchema = z.object({
  seat: z.int().min(1, "the creator's seat cannot be removed."),
  name: z.string(),
});

export const computerSchema = z.object({ level: z.enum(LEVELS) });

/** What only the creator may do, and only before the deal. `isDone` recognizes a repeat. */
function asCreator(
  site: Site,
  id: string,
  caller: Caller,
  isDone: (table: Table) => boolean,
  edit: (table: Table) => Table,
): Promise<TableView> {
  return actAsSeat(site, id, caller, (table, seat) => {
    if (seat !== 0) throw new Refusal("illegal", "Only the player who opened this table can do that.");
    if (isDone(table)) return table;
    if (table.stage.is !== "open")
      throw new Refusal("stale", "It is too late for that: the table is no longer open.");
    return edit(table);
  });
}

export function startEarly(site: Site, id: string, caller: Caller): Promise<TableView> {
  return asCreator(
    site,
    id,
    caller,
    ({ deals }) => deals > 0,
    (table) => {
      const seats = table.players.length;
      const { min } = gameOf(table).players;
      if (seats < min) throw new Refusal("illegal", `It takes ${count(min, "player")} to start.`);
      // If the chosen starter never came, it goes by lot.
      const firstStarter = (table.firstStarter ?? seats) < seats ? table.firstStarter : null;
      return startMatch({ ...table, seats, firstStarter }, site.clock.now());
    },
  );
}

/** Gives the next open seat to the computer. */
export async function seatComputer(
  site: Site,
  id: string,
  caller: Caller & { idempotencyKey?: string },
  input: unknown,
): Promise<TableView> {
  const { level } = parse(computerSchema, input);
  const request = requestId(caller.idempotencyKey, `computer:${id}`);
  return asCreator(
    site,
    id,
    caller,
    ({ players }) => players.some(({ arrival }) => arrival === request),
    (table) => {
      const next = { ...table, players: [...table.players, newComputer(level, table.players, request)] };
      return next.players.length === table.seats ? startMatch(next, site.clock.now()) : next;
    },
  );
}

/** Those who came later move up a seat. The name guards against removing one of them by a stale number. */
export async function removeSeat(site: Site, id: string, caller: Caller, input: unknown): Promise<TableView> {
  const { seat, name } = parse(removalSchema, input);
  let target: string | undefined;
  const placeOfTarget = ({ players }: Table): Seat => {
    if (players[seat]?.name === name) target ??= players[seat].link;
    return players.findIndex(({ link }) => link === target);
  };
  return asCreator(
    site,
    id,
    caller,
    (table) => placeOfTarget(table) < 0,
    (table) => {
      const { mailbox } = at(table.players, placeOfTarget(table));
      const players = table.players.toSpliced(placeOfTarget(table), 1);
      if (!mailbox) return { ...table, players };
      // She was promised mail, so she gets a last one, as someone with no seat. Earlier leavers have had theirs.
      const leaver = { mailbox: { ...mailbox, link: newSecret() }, notice: null };
      const invitations = table.invitations.filter(
        ({ notice }) => notice?.reason !== "removed" || notice.dueAt !== null,
      );
      const next = { ...table, players, invitations: [...invitations, leaver] };
      return withNotices(site, next, [recipientsOf(next).length - 1], "removed");
    },
  );
}

export function cancelled(table: Table, now: number): Table {
  return {
    ...table,
    invitations: [],
    stage: { is: "over", by: "cancellation", seat: 0, winner: null, at: now },
  };
}

export function cancelTable(site: Site, id: string, caller: Caller): Promise<TableView> {
  const isCancelled = ({ stage }: Table): boolean => stage.is === "over" && stage.by === "cancellation";
  return asCreator(site, id, caller, isCancelled, (table) => cancelled(table, site.clock.now()));
}
