import { randomInt } from "node:crypto";
import { z } from "zod";
import type { Seat } from "../../engine/game";
import { at, range } from "../../engine/lists";
import { isTiedBy, seatOf, tieFor, tiesOf, withTie, type Caller } from "../identity/caller";
import { newSecret } from "../identity/secrets";
import { withNotices } from "../notify/notices";
import { parse, Refusal, tooMany } from "../refusal";
import type { Site } from "../site";
import type { Player, Table } from "../store/format";
import { takeTicket } from "../store/quotas";
import { loadTable } from "../store/tables";
import { DAY } from "../time";
import { actAsSeat, commit } from "./act";
import { countArrival, type Arrival } from "./arrival";
import { changePlayer } from "./players";
import { openClaims } from "./position";
import { withRemark } from "./talk";
import { viewTable, type TableView } from "./view";

// For a player who finds herself a spectator, as after joining in a chat app's own browser.

/** Anyone who has the table's address can ask, and each time someone is mailed. */
const ASKS_PER_DAY = 3;

const seatSchema = z.object({ seat: z.int() });
const answerSchema = z.object({ code: z.string(), letIn: z.boolean() });

function getsMail(site: Site, { mailbox }: Player): boolean {
  return (
    site.mailer !== null &&
    mailbox !== null &&
    !mailbox.unsubscribed &&
    !["failing", "blocked"].includes(mailbox.trouble ?? "")
  );
}

/** Mails the seat's own address a fresh link or, if it gets no mail, asks the other seats to let this browser in. */
export async function askForSeat(
  site: Site,
  id: string,
  arrival: Arrival,
  input: unknown,
): Promise<"mailed" | "asked"> {
  const { seat } = parse(seatSchema, input);
  const now = site.clock.now();
  const snapshot = await loadTable(site.store, id);
  const player = snapshot.table.players[seat];
  if (!player || player.computer || snapshot.table.deals === 0)
    throw new Refusal("illegal", "There is no such seat to get back into.");
  if (seatOf(snapshot.table, arrival) !== null)
    throw new Refusal("illegal", "You have a seat at this table already.");

  const byMail = getsMail(site, player);
  if (!byMail && snapshot.table.players.every((other) => other === player || other.computer))
    throw new Refusal(
      "illegal",
      "Nobody here can let you in. Use the browser that you played in, or your private link.",
    );

  const request = newSecret();
  await countArrival(site, arrival.client, request);
  const roomAt = await takeTicket(
    site.store,
    { name: `asks:${id}:${seat}`, limit: ASKS_PER_DAY, window: DAY },
    request,
    now,
  );
  if (roomAt !== null) {
    throw tooMany("That seat has been asked for too often today. Please try tomorrow.", roomAt - now);
  }

  const code = String(randomInt(1000, 10_000));
  await commit(site, snapshot, (table) => {
    const tie = tieFor(table, arrival);
    if (byMail || !tie) return { seat, table: withNotices(site, table, [seat], "link") };
    const claims = [
      ...openClaims(table, now).filter((claim) => claim.tie.id !== tie.id),
      { seat, tie, code, at: now },
    ];
    const others = range(table.players.length).filter((other) => other !== seat);
    return { seat, table: withNotices(site, { ...table, claims }, others, "news") };
  });
  return byMail ? "mailed" : "asked";
}

export async function answerClaim(
  site: Site,
  id: string,
  caller: Caller,
  input: unknown,
): Promise<TableView> {
  const { code, letIn } = parse(answerSchema, input);
  return actAsSeat(site, id, caller, (table, by) => {
    const now = site.clock.now();
    const claim = openClaims(table, now).find((claim) => claim.code === code && claim.seat !== by);
    if (!claim) return table;
    const answered = { ...table, claims: table.claims.filter((other) => other !== claim) };
    if (!letIn) return answered;

    const player = at(table.players, claim.seat);
    const letInto = changePlayer(answered, claim.seat, {
      ties: withTie(player.ties, { ...claim.tie, since: table.version }),
      // The first owner keeps the say, or a second takeover would silence her.
      takeover: player.takeover ?? { by, ties: tiesOf(player), mailbox: player.mailbox },
    });
    const told = withRemark(letInto, { is: "let-in", seat: by, about: claim.seat, text: "", at: now });
    return withNotices(site, told, range(table.players.length), "news");
  });
}

type Takeover = NonNullable<Player["takeover"]>;

function undone(site: Site, table: Table, seat: Seat, { ties, mailbox }: Takeover): Table {
  // The newcomer may have copied the links, or changed the address.
  const restored = changePlayer(table, seat, {
    ties,
    mailbox: mailbox && { ...mailbox, link: newSecret() },
    link: newSecret(),
    arrival: null,
    takeover: null,
  });
  const told = withRemark(restored, { is: "shut-out", seat, text: "", at: site.clock.now() });
  return withNotices(
    site,
    told,
    range(table.players.length).filter((other) => other !== seat),
    "news",
  );
}

/** A seat leads on to its rematches, and the newcomer may have followed. */
async function undoInRematches(
  site: Site,
  { rematch }: Table,
  seat: Seat,
  takeover: Takeover,
): Promise<void> {
  if (rematch === null) return;
  // An unsubscribe link stands for one table.
  const mailbox = takeover.mailbox && { ...takeover.mailbox, unsubscribeLink: newSecret() };
  const { table } = await commit(site, await loadTable(site.store, rematch), (table) => {
    const { mailbox: current } = at(table.players, seat);
    const kept = current?.address === mailbox?.address ? current : mailbox;
    return { seat, table: undone(site, table, seat, { ...takeover, mailbox: kept }) };
  });
  await undoInRematches(site, table, seat, takeover);
}

function takeoverFrom({ players }: Table, caller: Caller): { seat: Seat; takeover?: Takeover | null } {
  const seat = players.findIndex(({ takeover }) => takeover && isTiedBy(takeover.ties, caller));
  return { seat, takeover: players[seat]?.takeover };
}

/** For a browser that held the seat before another was let in. It need not hold it still. */
export async function answerTakeover(
  site: Site,
  id: string,
  caller: Caller,
  input: unknown,
): Promise<TableView> {
  const { undo } = parse(z.object({ undo: z.boolean() }), input);
  const snapshot = await loadTable(site.store, id);
  const found = takeoverFrom(snapshot.table, caller);
  // These first: if storage fails halfway, she is still asked, and can answer again.
  if (undo && found.takeover) await undoInRematches(site, snapshot.table, found.seat, found.takeover);

  const { table } = await commit(site, snapshot, (table) => {
    const { seat, takeover } = takeoverFrom(table, caller);
    if (!takeover) return { table, seat };
    return {
      seat,
      table: undo ? undone(site, table, seat, takeover) : changePlayer(table, seat, { takeover: null }),
    };
  });
  return viewTable(site, table, seatOf(table, caller), { caller });
}
