import { z } from "zod";
import { LEVELS } from "../../engine/computer";
import type { Game } from "../../engine/game";
import { at } from "../../engine/lists";
import { openingStandings, type Goal } from "../../engine/match";
import { checkSetup } from "../../engine/setup";
import { browserOf } from "../identity/caller";
import { addressSchema, nameSchema } from "../identity/person";
import { newSecret } from "../identity/secrets";
import { bringFriend } from "../people/friends";
import { parse, Refusal } from "../refusal";
import type { Site } from "../site";
import { STORED_FORMAT, type Recipient, type Table } from "../store/format";
import { takeTicket } from "../store/quotas";
import { firstOffered } from "../store/tables";
import { DAY } from "../time";
import { commit, commitNew, recognize } from "./act";
import { countArrival, linksRevoked, requestId, seated, type Arrival, type Seated } from "./arrival";
import { newComputer } from "./computer";
import { CLOCKS } from "./limits";
import { newMailbox, newPlayer } from "./players";
import { openingOptions, startMatch } from "./progress";

const goalNumber = z.int().min(1).max(99).nullable();

export const createSchema = z.object({
  game: z.string(),
  name: nameSchema,
  email: addressSchema,
  invite: z.array(addressSchema).max(10).default([]),
  players: z.int().default(2),
  /** The computer takes a seat at each of these levels. */
  computers: z.array(z.enum(LEVELS)).max(5).default([]),
  clock: z.literal(CLOCKS, "a clock gives 3, 7 or 14 days for each turn.").nullish(),
  /** Someone to seat at once, by their seat at a table that the caller has played at too. */
  friend: z.object({ table: z.string(), seat: z.int() }).nullish(),
  starter: z.int().nullish(),
  options: z.record(z.string(), z.unknown()).nullish(),
  match: z
    .union(
      [z.strictObject({ rounds: goalNumber }), z.strictObject({ wins: goalNumber })],
      'give {"rounds": N} or {"wins": N}, with N from 1 to 99 or null.',
    )
    .nullish(),
});

type Order = z.infer<typeof createSchema>;

function checkOrder(order: Order): { game: Game; options: unknown; goal: Goal; invited: string[] } {
  const setup = checkSetup(order);
  if (!setup.ok) throw new Refusal("malformed", setup.error);
  const { game, options } = setup.value;

  // A misspelt option would otherwise deal a game that nobody asked for.
  const stray = Object.keys(order.options ?? {}).find((key) => !Object.hasOwn(Object(options), key));
  if (stray !== undefined) throw new Refusal("malformed", `${game.title} has no option "${stray}".`);

  const goal = order.match ?? game.match.defaultGoal;
  const whyNot = game.match.whyNotGoal(goal);
  if (whyNot) throw new Refusal("malformed", whyNot, { field: "match" });

  const invited = [...new Set(order.invite)].filter((address) => address !== null);
  const open = order.players - 1 - (order.friend ? 1 : 0) - order.computers.length;
  if (open < 0) throw new Refusal("malformed", "There are more computers than open seats.");
  if (invited.length > open) {
    throw new Refusal("malformed", "There are more invitations than open seats.", { field: "invite" });
  }
  return { game, options: openingOptions(game, options, order.players), goal, invited };
}

/** An invitation beyond the site's daily cap gets no mailbox, and its sender is told to pass the link on. */
async function invitation(site: Site, address: string, ticket: string): Promise<Recipient> {
  const quota = { name: "invitations", limit: site.config.invitationsPerDay, window: DAY };
  const hasRoom =
    site.mailer !== null && (await takeTicket(site.store, quota, ticket, site.clock.now())) === null;
  return { mailbox: hasRoom ? newMailbox(address) : null, notice: null };
}

export async function createTable(site: Site, arrival: Arrival, input: unknown): Promise<Seated> {
  const order = parse(createSchema, input);
  const { game, options, goal, invited } = checkOrder(order);
  const request = requestId(arrival.idempotencyKey, "create");
  const friends = order.friend ? [await bringFriend(site, arrival, order.friend)] : [];
  await countArrival(site, arrival.client, request);

  const table: Table = {
    format: STORED_FORMAT,
    id: arrival.idempotencyKey === undefined ? newSecret() : await firstOffered(site.store, request),
    version: 0,
    createdAt: site.clock.now(),
    game: game.id,
    options,
    goal,
    seats: order.players,
    firstStarter: order.starter ?? null,
    players: order.computers.reduce(
      (seated, level) => [...seated, newComputer(level, seated, newSecret())],
      [newPlayer(order.name, order.email === null ? null : newMailbox(order.email), request), ...friends],
    ),
    invitations: await Promise.all(
      invited.map((address, index) => invitation(site, address, `${request}:${index}`)),
    ),
    stage: { is: "open" },
    deals: 0,
    standings: openingStandings(order.players),
    talk: { latest: [], calls: [] },
    clock: order.clock ?? null,
    claims: [],
    rematchOf: null,
    rematch: null,
    finished: [],
  };
  const opened = table.players.length === table.seats ? startMatch(table, table.createdAt) : table;
  const stored = await commitNew(site, recognize({ table: opened, seat: 0 }, browserOf(arrival)));

  // If this was a repeat, its browser may never have got the first answer's cookie.
  const created = await commit(site, stored, (table) => {
    if (at(table.players, 0).arrival !== request) throw linksRevoked();
    return recognize({ table, seat: 0 }, browserOf(arrival));
  });
  return seated(site, created);
}
