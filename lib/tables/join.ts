import { z } from "zod";
import { browserOf, cameByMail, seatOf, type Caller } from "../identity/caller";
import { addressSchema, nameSchema } from "../identity/person";
import { parse, Refusal } from "../refusal";
import type { Site } from "../site";
import type { Table } from "../store/format";
import { loadTable } from "../store/tables";
import { commit, recognize, type Deed } from "./act";
import { countArrival, requestId, seated, type Arrival, type Seated } from "./arrival";
import { newMailbox, newPlayer } from "./players";
import { startMatch } from "./progress";

export const joinSchema = z.object({ name: nameSchema, email: addressSchema });

type Newcomer = z.infer<typeof joinSchema>;

/** The seat that this request, or this browser, has taken already. */
function earlierSeat(table: Table, caller: Caller, request: string): Deed | null {
  const repeated = table.players.findIndex((player) => player.arrival === request);
  const seat = repeated >= 0 ? repeated : seatOf(table, { ...browserOf(caller), link: caller.link });
  return seat === null ? null : { table, seat };
}

function newSeat(
  table: Table,
  { name, email }: Newcomer,
  caller: Caller,
  request: string,
  now: number,
): Deed {
  if (table.stage.is !== "open") {
    throw new Refusal(
      "full",
      table.deals === 0 ? "This table was cancelled." : "Every seat at this table is taken. You can watch.",
    );
  }

  const followed = table.invitations.find(({ mailbox }) => cameByMail(caller, mailbox));
  const invitation = followed ?? table.invitations.find(({ mailbox }) => mailbox?.address === email);
  // If she follows her invitation and keeps its address, it becomes her first seat link.
  const invitedAt = followed?.mailbox?.address === email ? followed.mailbox : null;
  const joined: Table = {
    ...table,
    players: [
      ...table.players,
      newPlayer(name, invitedAt ?? (email === null ? null : newMailbox(email)), request),
    ],
    invitations: table.invitations.filter((other) => other !== invitation),
  };
  return {
    table: joined.players.length === table.seats ? startMatch(joined, now) : joined,
    seat: table.players.length,
  };
}

export async function joinTable(site: Site, id: string, arrival: Arrival, input: unknown): Promise<Seated> {
  const newcomer = parse(joinSchema, input);
  const request = requestId(arrival.idempotencyKey, `join:${id}`);
  const snapshot = await loadTable(site.store, id);
  if (snapshot.table.stage.is === "open") await countArrival(site, arrival.client, request);

  const joined = await commit(site, snapshot, (table) =>
    recognize(
      earlierSeat(table, arrival, request) ?? newSeat(table, newcomer, arrival, request, site.clock.now()),
      arrival,
    ),
  );
  return seated(site, joined);
}
